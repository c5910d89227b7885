import type { Language } from "@guerra/core";

/** These go straight into the exported HTML, for browsers that cannot run the app's scripts. */
export const CANNOT_PLAY_TEXTS: Record<
  Language,
  Record<"tooOld" | "noScripts" | "preview", string>
> = {
  en: {
    tooOld:
      "This browser is too old for Guerra. Use Chrome or Edge 111, Firefox 115, Safari or iOS 16.4, or later.",
    noScripts: "Guerra needs JavaScript. Allow it for this page, and reload.",
    preview:
      "An iPhone or iPad only previews this file, and cannot play it. Ask whoever sent it for a link to Guerra's site. Anywhere else, open the file in a browser that allows JavaScript.",
  },
  "pt-BR": {
    tooOld:
      "Este navegador é antigo demais para o Guerra. Use Chrome ou Edge 111, Firefox 115, Safari ou iOS 16.4, ou mais novos.",
    noScripts: "O Guerra precisa de JavaScript. Ative-o para esta página e recarregue.",
    preview:
      "O iPhone e o iPad só mostram uma prévia deste arquivo, e não rodam o jogo. Peça a quem o enviou um link do site do Guerra. Em outros aparelhos, abra o arquivo num navegador com JavaScript.",
  },
};
