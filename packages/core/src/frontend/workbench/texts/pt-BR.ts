import { owns } from "../../../text/pt-BR/grammar.js";
import type { WorkbenchTexts } from "./workbenchTexts.js";

export const ptBRWorkbench: WorkbenchTexts = {
  position: (step, made, all) => `Jogada ${step}, operação ${made} de ${all}`,
  waiting: { deck: "Baralho", shuffled: "Lista embaralhada", sorted: "Lista ordenada" },
  takenAs: "Os prisioneiros são numerados pela ordem de captura.",
  beforeDeal: "Numa pilha só se mexe no topo: push empilha uma carta e pop desempilha.",
  nothingYet: "Nada se mexeu ainda nesta jogada: ↓ faz a primeira operação.",
  tiePending: (faceDown, mayBeFewer) =>
    `Os combates estão empatados, e cada lado ${faceDown === 0 ? "joga outra carta" : `põe ${mayBeFewer ? "até " : ""}${faceDown} sem virar e vira mais 1`}: aperte ↓.`,
  handIsEmpty: (who) => `${who.name} precisa jogar, mas o monte está vazio. E agora? Aperte ↓.`,
  stopped: "A partida parou aqui, e nenhuma carta saiu do lugar.",
  dealt: (card, who) =>
    `${card} sai do topo do baralho e passa a ser o topo do ${owns(who, "monte")}.`,
  given: (card, who) => `${card} vai para o topo do ${owns(who, "monte")}.`,
  laid: (card, who, faceUp) =>
    `${who.name} desempilha ${card} do monte e empilha a carta no combate${faceUp ? "" : ", virada para baixo"}.`,
  turnedOver(card, who, takenAs, isFirstOff) {
    if (isFirstOff)
      return `O ${owns(who, "monte")} acabou: ${card}, o último prisioneiro capturado, sai primeiro e fica no fundo.`;
    if (takenAs === 1)
      return `${card}, o primeiro prisioneiro capturado, sai por último: fica no topo do monte e é jogado primeiro.`;
    return `${card}, o ${takenAs}º prisioneiro, foi para o monte e cobriu os capturados depois dele.`;
  },
  shuffledOver: (card, who) =>
    `Na lista embaralhada é a vez de ${card}, que vai para o topo do ${owns(who, "monte")}.`,
  shortTie: (card, other, loser) =>
    `${card} vai para o combate e empata com ${other}. ${loser ? `${loser.name} tem poucas cartas para a guerra e perde por W.O` : "Faltam cartas para a guerra, e a partida termina empatada"}.`,
  givenUp: (card, who) =>
    `${who.name} entrega todas as cartas: ${card} sai do monte e vai para o combate, sem virar.`,
  captured: (card, who, end, loser) =>
    `${loser ? `${loser.name} não tinha cartas para desempatar` : `${who.name} ganhou`}, então ${card} sai do combate e vai para ${end === "top" ? `o topo dos ${owns(who, "prisioneiros")}` : `o fundo do ${owns(who, "monte")}`}.`,
  fromList: (card, who, end, isFirst) =>
    `${isFirst ? `As cartas em combate vão para uma lista, em outra ordem: ${card} sai primeiro` : `Na lista, é a vez de ${card}, que sai`} e vai para ${end === "top" ? `os ${owns(who, "prisioneiros")}` : `o fundo do ${owns(who, "monte")}`}.`,
  notes: {
    given: "Estas mãos foram escolhidas, então o código monta cada uma de uma vez, sem baralho.",
    shuffledOver:
      "O código passa todos os prisioneiros para o monte e depois os embaralha numa lista.",
    gathered: "Aqui vão uma a uma; o código desempilha todas antes e as guarda nesta ordem.",
    reordered: "No código, as cartas em combate saem todas antes e mudam de ordem numa lista.",
  },
};
