import {
  EmptyStackError,
  FullStackError,
  type GuerraError,
  InvalidInputError,
} from "../../errors.js";
import type { InputProblem } from "../../problems.js";

type DealProblem = Extract<InputProblem, { line: number }>;

const DEAL_REMEDIES: Record<DealProblem["problem"], string> = {
  "unknown-word": "não é uma carta. Escreva o valor e depois o naipe, como em AS, 10H ou 7♣.",
  "lost-symbol":
    "perdeu o símbolo do naipe ao salvar. Salve o arquivo em UTF-8 ou use C, D, H e S.",
  "mixed-suits": "mistura dois alfabetos de naipes. Use só C, D, H, S ou só P, O, C, E.",
  "dealt-twice": "aparece duas vezes. Troque ou tire uma delas.",
  "fifth-of-a-rank": "é a quinta carta desse valor, e o baralho só tem quatro. Tire uma.",
  "cards-in-title":
    "parece parte de uma mão, mas as mãos são as duas últimas linhas. Escreva cada mão em uma linha só e comece as outras linhas com #.",
  "one-hand": "começa a única mão. Escreva a mão de cada lado em uma linha própria.",
  "one-label": "começa uma mão sem rótulo, mas a outra tem um. Comece as linhas com A: e B:.",
  "same-label": "é o rótulo das duas mãos. Comece uma com A: e a outra com B:.",
  "no-cards": "deixa um lado sem cartas. Dê pelo menos uma a cada lado.",
  "two-by-two":
    "começa duas linhas de duas cartas, e as mãos podem ser as linhas ou as colunas. Comece as mãos com A: e B:.",
  "which-column":
    "pode ser de qualquer das colunas. Separe as colunas com vírgula em todas as linhas.",
};

/** English needs no such table: each error is thrown with its English message. */
export function explainInPortuguese(error: GuerraError): string {
  if (error instanceof InvalidInputError) return explainProblem(error.details);
  if (error instanceof EmptyStackError) return "A pilha está vazia. Confira isEmpty antes.";
  if (error instanceof FullStackError) {
    return `A pilha não tem espaço: cabem no máximo ${error.details.capacity}. Confira isFull antes.`;
  }
  return "Esta partida já terminou. Comece outra para continuar jogando.";
}

function explainProblem(details: InputProblem): string {
  if ("line" in details) {
    return `Linha ${details.line}: ${details.word} ${DEAL_REMEDIES[details.problem]}`;
  }
  switch (details.problem) {
    case "not-a-choice":
      return `${details.field} não pode ser ${details.value}. Use um destes: ${details.choices.join(", ")}.`;
    case "unknown-key":
      return `${details.field} não tem a chave ${details.value}. Use uma destas: ${details.choices.join(", ")}.`;
    case "out-of-range":
      return `${details.field} não pode ser ${details.value}. Use um número inteiro de ${details.min} a ${details.max}${details.or ? `, ou ${details.or}` : ""}.`;
    case "not-an-object":
      return `${details.field} precisa ser um objeto. Corrija o valor.`;
    case "empty-hand":
      return `${details.field} precisa ser uma lista com pelo menos uma carta.`;
    case "missing":
      return `Falta ${details.field}. Acrescente esse valor.`;
    case "repeated":
      return `${details.field} aparece duas vezes, com valores diferentes. Deixe só um.`;
    case "malformed":
      return `${details.field} tem um valor do tipo errado. Desfaça a edição ou abra outro arquivo.`;
    case "conflict":
      return `${details.field} e ${details.other} não podem ser usados juntos. Tire um deles.`;
    case "not-a-card":
      return `${details.field}: ${details.value} não é uma carta. Escreva o valor e o naipe (C, D, H, S), como em AS ou 10H.`;
    case "card-twice":
      return `${details.field}: ${details.value} aparece duas vezes. Troque ou tire uma delas.`;
    case "name-length":
      return `${details.field} precisa ter de 1 a 24 caracteres.`;
    case "name-characters":
      return `${details.field} tem um caractere de controle. Digite de novo, sem ele.`;
    case "names-equal":
      return "Os dois jogadores têm o mesmo nome. Mude um deles.";
    case "command-closed":
      return `${details.command} não está disponível agora. Confira "can" antes.`;
    case "past-the-end":
      return `${details.field} passa do fim desta partida. Use ${details.last} ou menos.`;
    case "stopped-after-end":
      return `${details.field} está ligado, mas a partida já terminou nessa jogada. Desligue-o.`;
    case "newer-version":
      return `${details.field} é ${details.version}: isto vem de um Guerra mais novo. Atualize o jogo para abrir.`;
    case "too-long":
      return `${details.field} tem mais de ${details.limit} caracteres. Copie o link de novo.`;
    case "file-too-big":
      return "O arquivo passa de 64 KiB, grande demais para o jogo. Confira se é o arquivo certo.";
    case "not-text":
      return "O arquivo não é texto simples. No Word ou no Excel, salve como texto (.txt ou .csv).";
    case "not-json":
      return "O arquivo está cortado ou danificado: não é um JSON válido. Abra outra cópia dele.";
    case "not-a-save":
      return "O arquivo não é uma partida salva do Guerra. Escolha outro arquivo.";
    case "not-adjacent":
      return "Não dá para juntar estes resultados. Use faixas vizinhas, com as mesmas regras e mãos.";
    case "no-hands":
      return 'Não há mãos para ler. Escreva uma em cada linha, como "A: 7C KS" e "B: 7S 2D".';
  }
}
