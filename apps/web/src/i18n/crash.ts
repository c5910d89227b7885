import type { Language } from "@guerra/core";

interface CrashTexts {
  readonly crashed: string;
  readonly restart: string;
}

/**
 * These have their own file because Next loads the error page and all its imports on every visit.
 */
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
