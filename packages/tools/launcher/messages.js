const MESSAGES = {
  en: {
    parts: {
      terminal: "the terminal game",
      site: "the site",
      tools: "the tools",
      platforms: "the platform tests",
    },
    installing: (part) =>
      `Installing what is needed for ${MESSAGES.en.parts[part]}. This needs the network, and may take a minute...`,
    building: (part) => `Building ${MESSAGES.en.parts[part]}...`,
    installFailed: "The install failed, for the reason above. Check the network, and try again.",
    buildFailed:
      "The build failed, for the reason above. Mend that, or delete node_modules and try again.",
    needsNode: (command, versions, running) =>
      `npm ${command} needs Node ${versions.join("+ or ")}+, and this is ${running}. Get a later one from nodejs.org.`,
  },
  pt: {
    parts: {
      terminal: "o jogo de terminal",
      site: "o site",
      tools: "as ferramentas",
      platforms: "os testes de plataforma",
    },
    installing: (part) =>
      `Instalando o que é preciso para ${MESSAGES.pt.parts[part]}. Isso usa a internet e pode levar um minuto...`,
    building: (part) => `Compilando ${MESSAGES.pt.parts[part]}...`,
    installFailed: "A instalação falhou, pelo motivo acima. Confira a internet e tente de novo.",
    buildFailed:
      "A compilação falhou, pelo motivo acima. Corrija isso, ou apague node_modules e tente de novo.",
    needsNode: (command, versions, running) =>
      `npm ${command} precisa do Node ${versions.join("+ ou ")}+, e este é o ${running}. Baixe um mais novo em nodejs.org.`,
  },
};

/** The messages in the system's language. Print them on stderr, since stdout is the game's. */
export function messages() {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const locale =
    LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return locale.startsWith("pt") ? MESSAGES.pt : MESSAGES.en;
}
