import type { Language } from "../../text/languages.js";
import { en } from "./en.js";
import type { FrontendTexts } from "./frontendTexts.js";
import { ptBR } from "./pt-BR.js";

export const FRONTEND_TEXTS: Record<Language, FrontendTexts> = { en, "pt-BR": ptBR };
