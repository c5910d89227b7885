import type { Language } from "@guerra/core";

/** These go straight into the exported HTML, for browsers that cannot run the app's scripts. */
export const CANNOT_PLAY_TEXTS: Record<Language, { tooOld: string; noScripts: string }> = {
  en: {
    tooOld:
      "This browser is too old for Guerra. Use Chrome or Edge 111, Firefox 115, Safari or iOS 16.4, or later.",
    noScripts: "Guerra needs JavaScript. Allow it for this page, and reload.",
  },
  "pt-BR": {
    tooOld:
      "Este navegador é antigo demais para o Guerra. Use Chrome ou Edge 111, Firefox 115, Safari ou iOS 16.4, ou mais novos.",
    noScripts: "O Guerra precisa de JavaScript. Ative-o para esta página e recarregue.",
  },
};
