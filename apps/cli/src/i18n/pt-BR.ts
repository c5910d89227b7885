import { ptBRCheck } from "./check/pt-BR.js";
import { COMMAND } from "./command.js";
import type { TerminalTexts } from "./terminalTexts.js";

const FILE_ERRORS: Record<string, string> = {
  ENOENT: "o arquivo não existe. Confira o nome.",
  EISDIR: "é uma pasta ou um dispositivo. Indique um arquivo.",
  EACCES: "permissão negada. Confira quem pode ler o arquivo.",
};

const SYSTEM_ERRORS: Record<string, string> = {
  ENOSPC: "O disco está cheio.",
  EACCES: "Permissão negada.",
  EROFS: "O disco é somente leitura.",
};

export const ptBR: TerminalTexts = {
  errors: {
    unknownOption: (flag, suggestion) =>
      `A opção ${flag} não existe aqui. ${suggestion ? `Você quis dizer ${suggestion}?` : "Veja --help."}`,
    missingValue: (flag) => `${flag} precisa de um valor. Veja --help.`,
    unknownCommand: (word, commands) =>
      `O comando "${word}" não existe. Use um destes: ${commands.join(", ")}.`,
    extraWords:
      "Sobraram palavras no comando. Se um nome tem espaço, coloque-o entre aspas. Veja --help.",
    conflict: (one, other) => `${one} e ${other} não podem ser usados juntos. Tire um deles.`,
    unreadable: (path, code) =>
      `Não foi possível ler ${path}: ${FILE_ERRORS[code] ?? `${code}. Confira o caminho.`}`,
    notOverwritten: (path) => `--save não vai sobrescrever ${path}.`,
    readOnly: (path) => `${path} é somente leitura. Indique outro arquivo em --save.`,
    tooFewDeals: (firstSeed, dealsLeft) =>
      `--seed ${firstSeed} é alto demais para jogar as 100000 partidas do padrão. Use um número menor ou acrescente --games ${dealsLeft}.`,
    flagsAfterDashes: `As opções vêm depois de --, como em: ${COMMAND} --seed 36`,
    badSeparator: "--separator deve ser comma (vírgula) ou semicolon (ponto e vírgula).",
    nothingToResume: "Não há partida para continuar. Comece uma ou indique um arquivo salvo.",
    noSuchGame: (id) =>
      `A partida ${id} não está mais salva. Veja na tela inicial as partidas em andamento.`,
    badAddress: "Isso não é o endereço de um site. Use um como http://192.168.0.7:26026.",
    noInvitation: `join precisa do link inteiro que você recebeu, como em: ${COMMAND} join "http://…/?join=…"`,
    noRelay: (site) =>
      `Nenhum servidor do Guerra responde em ${site}. Inicie um com npm run web e use o endereço que aparecer.`,
    nameTaken: "Você tem o mesmo nome de quem convidou. Escolha outro com --name.",
    workerDied: (cause) => `a simulação parou no meio (${cause}) e ficou sem resultado`,
    unexpected: (cause) => `Algo deu errado: ${cause}. Tente de novo.`,
  },
  notices: {
    notSaving: (cause, path) =>
      `A partida não está sendo salva. ${cause} Use --save para escolher outro arquivo. (${path})`,
    notSaved: (cause, path) => `A partida não foi salva: ${cause} (${path})`,
    notRemembering: (cause, path) =>
      `Suas escolhas e o placar não serão salvos: ${cause} (${path})`,
    unreadable: (cause, path) =>
      `Não foi possível ler ${path}. O arquivo fica como está até você mover ou apagar. ${cause}`,
    badPreference: (cause, path) => `Uma preferência foi ignorada. ${cause} (${path})`,
    unreadableRecords: (cause) =>
      `Não foi possível ler os placares, e nenhum resultado será salvo até você zerar o placar na tela inicial. ${cause}`,
    gameCopied: (file, command) =>
      `A partida que estava em ${file} foi guardada. Para abrir: ${command}`,
    recordsCopied: (path) => `Os placares danificados foram copiados para ${path}`,
    systemError: (code) => SYSTEM_ERRORS[code] ?? `O sistema deu o erro ${code}.`,
  },
  resumeWith: (command) => `Partida salva. Para continuar: ${command}`,
  stopWaiting: "Ctrl-C encerra a espera.",
  sendLink: "A outra pessoa pode abrir este link, ou usá-lo com guerra join:",
  replayWith: "Mesmas cartas:",
  reopenWith: "Abrir de novo:",
  tooSmall: (needed, actual) =>
    `A janela está pequena demais (${actual}). Aumente para ${needed} ou use --plain. Aperte q para sair.`,
  startKeys: {
    choose: "escolher",
    nextName: "próximo nome",
    leaveField: "sair do campo",
    show: "mostrar",
    back: "voltar",
  },
  whoWon: { label: "“Quem ganhou?”", on: "Sim: a criança aponta a maior carta" },
  shortActions: { end: "fim" },
  close: "fechar",
  oneOperation: "uma operação",
  hasAgreed: (name) => `${name} já aceitou.`,
  notUnderstood: "Não entendi. Escolha uma das opções.",
  timeLeft: (seconds) => `${seconds === 1 ? "falta" : "faltam"} ${seconds} s`,
  check: ptBRCheck,
  help: {
    words: {
      "Usage:": "Uso:",
      "Options:": "Opções:",
      "Commands:": "Comandos:",
      options: "opções",
      command: "comando",
      value: "valor",
      file: "arquivo",
      name: "nome",
      language: "idioma",
      first: "primeira",
      address: "endereço",
    },
    commands: {
      guerra: "O jogo de cartas Guerra. Sem comando, começa uma partida.",
      play: "joga uma partida (o padrão)",
      resume: "continua a última partida, ou uma partida salva",
      invite: "convida alguém em outro aparelho, pelo site que npm run web serve",
      join: "aceita um convite",
      rules: "mostra as regras",
      simulate: "joga muitas partidas e mostra as estatísticas",
      check: "confere se a partida que o seu programa imprimiu é possível (- lê a entrada padrão)",
    },
    or: "ou",
    flags: {
      rules: "as regras (padrão: guerra)",
      battles: "termina após N batalhas, ou vai até a última carta",
      ace: "se o ás é a maior ou a menor carta",
      winnings: "para onde vão as cartas ganhas",
      faceDown: "cartas viradas para baixo após um empate",
      pickup: "em que ordem as cartas ganhas são recolhidas",
      shortTie: "o que acontece se faltarem cartas na guerra",
      seed: "o número da partida, de 0 a 4294967295",
      deck: "quantas cartas; com 20, a partida é rápida",
      ranks: "com --deck, se ficam as cartas mais altas ou as mais baixas",
      deal: "um arquivo com as mãos, ou um exemplo: double-tie, forfeit, endless, four-aces",
      nameA: "seu nome",
      nameB: "o nome da segunda pessoa, para uma partida a dois",
      lang: "o idioma",
      auto: "pula a tela inicial e joga no automático",
      speed: "a velocidade do automático, de 1 a 4",
      whoWon: 'pergunta "Quem ganhou?" a cada jogada, para crianças',
      plain: "só linhas de texto, para leitores de tela e logs",
      json: "imprime os eventos da partida, um objeto JSON por linha",
      save: "salva a partida neste arquivo, com um placar próprio",
      game: "qual partida salva continuar (padrão: a última em andamento)",
      games: "quantas partidas jogar (padrão: 100000)",
      firstSeed: "o número da primeira partida (padrão: 0)",
      workers: "quantas threads usar (padrão: uma por núcleo)",
      report: "imprime o resultado em JSON",
      csv: "imprime o histograma para uma planilha",
      separator: "o separador de --csv (no Excel em português, use semicolon)",
      match: "lê só as linhas que correspondem a esta expressão regular de JavaScript",
      help: "mostra esta ajuda",
      version: "mostra a versão",
    },
    examples: `Exemplos:
  ${COMMAND} --deck 20                   uma partida rápida
  ${COMMAND} --seed 283                  começa com dois empates
  ${COMMAND} --rules batalha --name-a Ana --name-b Bia
  ${COMMAND} invite --deck 20            uma partida rápida contra um celular
  ${COMMAND} --auto --speed 3            uma partida para assistir
  ${COMMAND} --seed 36 --json            os eventos da partida em JSON
  ${COMMAND} simulate --games 1000000    quanto dura uma partida?
  python jogo.py | ${COMMAND} check -    o meu programa está certo?`,
    aboutCheck: `Vale qualquer ordem de recolher as cartas. Com --rules classic ou --face-down,
as cartas viradas para baixo não devem ser impressas.

Exemplos:
  python jogo.py | ${COMMAND} check - --rules batalha
  ${COMMAND} check jogo.txt --match jogou`,
  },
};
