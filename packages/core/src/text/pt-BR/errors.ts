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
      `${field} não pode ${value === '""' ? "ficar em branco" : `ser ${value}`}. Use um número inteiro de ${min} a ${max}${or ? `, ou ${or}` : ""}.`,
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
    "command-closed": ({ command, reason }) =>
      `${command} não é possível agora: ${
        {
          question: "há um pedido para parar, que precisa ser respondido antes.",
          "no-question": "ninguém pediu para parar.",
          "other-side": "quem precisa responder é a outra pessoa.",
          "not-over": "a partida ainda não acabou. Termine ou pare antes.",
          "no-ties": "não há mais empates nesta partida.",
          "at-start": "nenhuma carta foi distribuída ainda.",
        }[reason]
      }`,
    "other-cards": () =>
      'Este Baralho não foi criado com as 52 cartas comuns. Para escolher as cartas, use "hands".',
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
    "not-text": () => "O arquivo não é texto simples. Salve como texto (.txt ou .csv), em UTF-8.",
    "compiled-program": () =>
      "O arquivo é um programa. Confira o que ele imprime: rode-o com > jogo.txt e passe esse arquivo.",
    "not-json": () =>
      "O arquivo está cortado ou danificado: não é um JSON válido. Abra outra cópia dele.",
    "not-a-save": () => "O arquivo não é uma partida salva do Guerra. Escolha outro arquivo.",
    "bad-invitation": () => "O convite está cortado ou foi digitado errado. Peça o link de novo.",
    "not-adjacent": () =>
      "Não dá para juntar estes resultados. Use faixas vizinhas, com as mesmas regras e mãos.",
    "no-hands": () =>
      'Não há mãos para ler. Escreva uma em cada linha, como "A: 7C KS" e "B: 7S 2D".',
  },
  inDealFile: ({ problem, line, word }) =>
    `Linha ${line}: ${word} ${DEAL_CAUSES[problem]} Este formato sempre funciona: "A: 7P 10O" e, abaixo, "B: 7E 2O".`,
};

const DEAL_CAUSES: Record<DealProblem, string> = {
  "unknown-word":
    "não é uma carta. Escreva as cartas como 10H, 7♣ ou Rei de Copas, e comece os comentários com #.",
  "lost-symbol": "perdeu o símbolo do naipe. Salve o arquivo em UTF-8, ou use P, O, C e E.",
  "parted-suit":
    "pode ser um naipe ou uma dama. Se for ouros, tire o espaço antes dele. Se for dama, escreva Q.",
  "some-suits":
    "está escrita de um jeito, e a última carta, de outro. Ponha o naipe em todas as cartas ou em nenhuma.",
  "mixed-suits":
    "mistura letras de naipe em inglês e em português. Use só C, D, H, S ou só P, O, C, E.",
  "dealt-twice": "aparece duas vezes. Troque ou tire uma delas.",
  "fifth-of-a-rank": "é a quinta carta desse valor, e o baralho só tem quatro. Tire uma.",
  "two-aces":
    "é um ás, mas o ás não pode ser 1 e 14 no mesmo arquivo. Escreva todos os ases como A.",
  "no-cards": "está sem cartas. Dê pelo menos uma a cada lado.",
  "a-missing": "começa a única mão: falta a mão de A. Escreva-a em outra linha.",
  "b-missing": "começa a única mão: falta a mão de B. Escreva-a em outra linha.",
  "one-line": "começa a segunda mão na mesma linha da primeira. Passe-a para outra linha.",
  "no-colon": "precisa de dois-pontos logo depois, como o outro nome.",
  "third-hand":
    "começa uma mão, e há mais duas depois. Tire uma ou, se esta linha for um título, comece-a com #.",
  "same-label": "é o nome das duas mãos. Troque um deles.",
  "cards-in-title":
    "é uma carta, mas está acima das duas mãos. Se esta linha for um título, comece-a com #.",
  "label-or-card":
    "começa um nome, mas não dá para saber onde começam as cartas. Ponha dois-pontos depois de cada nome.",
  "two-readings":
    "começa uma linha que pode ser lida de dois jeitos, por exemplo como cabeçalho, como uma mão ou em colunas.",
  "no-shape":
    "começa linhas que não formam duas mãos. Se houver quantidades de cartas, confira-as.",
};
