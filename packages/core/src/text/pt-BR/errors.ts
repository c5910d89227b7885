import type { DealProblem } from "../../problems.js";
import type { ErrorTexts } from "../texts.js";

export const ptBRErrors: ErrorTexts = {
  emptyStack: "A pilha está vazia. Confira isEmpty antes.",
  fullStack: (capacity) =>
    `A pilha não tem espaço: cabem no máximo ${capacity}. Confira isFull antes.`,
  gameOver: "Esta partida já terminou. Comece outra para continuar jogando.",
  problems: {
    "not-a-choice": ({ field, value, choices }) =>
      `${field} não pode ser ${value}. Use um destes: ${choices.join(", ")}.`,
    "unknown-key": ({ field, value, choices }) =>
      `${field} não tem a chave ${value}. Use uma destas: ${choices.join(", ")}.`,
    "out-of-range": ({ field, value, min, max, or }) =>
      `${field} não pode ser ${value}. Use um número inteiro de ${min} a ${max}${or ? `, ou ${or}` : ""}.`,
    "not-an-object": ({ field }) => `${field} precisa ser um objeto. Corrija o valor.`,
    "wrong-type": ({ field, value, expected }) =>
      `${field} não pode ser ${value}. Passe um valor do tipo ${expected}.`,
    "not-a-shuffle": () => "A função de embaralhar precisa devolver um array com as mesmas cartas.",
    "empty-hand": ({ field }) => `${field} precisa ser uma lista com pelo menos uma carta.`,
    missing: ({ field }) => `Falta ${field}. Acrescente esse valor.`,
    repeated: ({ field }) => `${field} aparece duas vezes, com valores diferentes. Deixe só um.`,
    malformed: ({ field }) =>
      `${field} tem um valor do tipo errado. Desfaça a edição ou abra outro arquivo.`,
    conflict: ({ field, other }) =>
      `${field} e ${other} não podem ser usados juntos. Tire um deles.`,
    "not-a-card": ({ field, value }) =>
      `${field}: ${value} não é uma carta. Escreva o valor e o naipe (C, D, H, S), como em AS ou 10H.`,
    "card-twice": ({ field, value }) =>
      `${field}: ${value} aparece duas vezes. Troque ou tire uma delas.`,
    "name-length": ({ field }) => `${field} precisa ter de 1 a 24 caracteres.`,
    "name-characters": ({ field }) =>
      `${field} tem um caractere de controle. Digite de novo, sem ele.`,
    "names-equal": () => "Os dois jogadores têm o mesmo nome. Mude um deles.",
    "command-closed": ({ command }) => `${command} não está disponível agora. Confira "can" antes.`,
    "past-the-end": ({ field, last }) =>
      `${field} passa do fim desta partida. Use ${last} ou menos.`,
    "stopped-after-end": ({ field }) =>
      `${field} está ligado, mas a partida já terminou nessa jogada. Desligue-o.`,
    "newer-version": ({ field, version }) =>
      `${field} é ${version}: isto vem de um Guerra mais novo. Atualize o jogo para abrir.`,
    "too-long": ({ field, limit }) =>
      `${field} tem mais de ${limit} caracteres. Copie o link de novo.`,
    "file-too-big": () =>
      "O arquivo passa de 64 KiB, grande demais para o jogo. Confira se é o arquivo certo.",
    "output-too-big": () =>
      "A saída passa de 16 MiB, e talvez a partida nunca termine. Confira só os primeiros milhares de linhas.",
    "bad-pattern": ({ field, value }) =>
      `${field} não pode ser ${value}: não é uma expressão regular. Ponha \\ antes de ( ) [ * + ? quando forem texto.`,
    "face-down-cards": ({ field }) =>
      `Estas regras têm cartas viradas para baixo, que um programa não mostra, e não dá para conferi-las. Use 0 em ${field} e faça o programa jogar sem elas.`,
    "not-text": () =>
      "O arquivo não é texto simples. No Word ou no Excel, salve como texto (.txt ou .csv).",
    "compiled-program": () =>
      "O arquivo é um programa. Confira o que ele imprime: rode-o com > jogo.txt e passe esse arquivo.",
    "not-json": () =>
      "O arquivo está cortado ou danificado: não é um JSON válido. Abra outra cópia dele.",
    "not-a-save": () => "O arquivo não é uma partida salva do Guerra. Escolha outro arquivo.",
    "not-adjacent": () =>
      "Não dá para juntar estes resultados. Use faixas vizinhas, com as mesmas regras e mãos.",
    "no-hands": () =>
      'Não há mãos para ler. Escreva uma em cada linha, como "A: 7C KS" e "B: 7S 2D".',
  },
  inDealFile: ({ problem, line, word }) => `Linha ${line}: ${word} ${DEAL_REMEDIES[problem]}`,
};

const TWO_LINES =
  'Escreva só duas linhas, como "A: 7♣ 10♦" e "B: 7♠ 2♦": a carta de cima primeiro, sem contagens nem outro texto.';

const DEAL_REMEDIES: Record<DealProblem, string> = {
  "unknown-word":
    "não é uma carta. Escreva as cartas como 10H, 7♣ ou Rei de Copas, separadas por espaço ou vírgula. Um nome vai no começo da linha, com dois-pontos.",
  "lost-symbol":
    "perdeu o símbolo do naipe ao salvar. Salve o arquivo em UTF-8 ou escreva por extenso, como em 7 de Paus.",
  "parted-suit":
    "pode ser um naipe ou uma dama. Se for ouros, tire o espaço antes dele. Se for dama, escreva Q.",
  "mixed-suits":
    "mistura letras de naipe em inglês e em português. Use só C, D, H, S ou só P, O, C, E.",
  "dealt-twice": "aparece duas vezes. Troque ou tire uma delas.",
  "fifth-of-a-rank": "é a quinta carta desse valor, e o baralho só tem quatro. Tire uma.",
  "cards-in-title": `parece uma carta, mas está acima das duas mãos. ${TWO_LINES}`,
  "stray-line": `começa uma linha que não é de nenhuma das mãos. ${TWO_LINES}`,
  "one-hand": `começa uma mão, mas nenhuma outra linha começa a segunda. ${TWO_LINES}`,
  "one-label": `começa uma linha sem dois-pontos, mas a outra mão tem dois-pontos depois do nome. ${TWO_LINES}`,
  "same-label": `é um nome usado duas vezes. ${TWO_LINES}`,
  "no-cards": "deixa um lado sem cartas. Dê pelo menos uma a cada lado.",
  "two-by-two": `começa duas linhas que podem ser as mãos ou o topo de duas colunas. ${TWO_LINES}`,
  "which-column":
    "pode ser de qualquer das colunas. Separe as colunas com vírgula em todas as linhas.",
  "third-column": "está numa terceira coluna. Deixe só duas, uma para cada mão.",
  "other-heading": `está numa coluna que, pelo cabeçalho, não é de cartas. ${TWO_LINES}`,
  "label-or-card": `pode ser uma carta, mas também a quantidade de cartas, o número da linha ou parte de um nome. Se for uma carta, ponha o naipe. ${TWO_LINES}`,
  "wrong-count": `não é o número de cartas que vêm em seguida. ${TWO_LINES}`,
  "two-aces": "é um ás, mas 1 e 14 não podem ser os dois. Escreva todos os ases como A.",
  "top-last": `indica que a carta do topo vem por último, mas cada mão tem de começar por ela. ${TWO_LINES}`,
  "two-readings": `tem duas leituras: pode ser carta de uma mão ou da outra. ${TWO_LINES}`,
};
