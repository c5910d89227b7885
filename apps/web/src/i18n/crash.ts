import type { Language } from "@guerra/core";

interface CrashTexts {
  readonly crashed: string;
  readonly restart: string;
}

/** Apart from the other texts: Next loads its error page, with all that it imports, on every visit. */
export const CRASH_TEXTS: Record<Language, CrashTexts> = {
  en: {
    crashed: "Something went wrong. If your game was saved, you can continue it after restarting.",
    restart: "Restart",
  },
  "pt-BR": {
    crashed:
      "Algo deu errado. Se a partida foi guardada, você poderá continuá-la depois de reiniciar.",
    restart: "Reiniciar",
  },
};
