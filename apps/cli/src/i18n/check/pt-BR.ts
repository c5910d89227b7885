import type { CheckTexts } from "./checkTexts.js";

const count = (number: number, noun: string) =>
  `${number.toLocaleString("pt-BR")} ${noun}${number === 1 ? "" : "s"}`;

const faceDown = (cards: number) =>
  cards === 0
    ? "não põe nenhuma carta virada para baixo"
    : `põe ${cards} ${cards === 1 ? "carta virada" : "cartas viradas"} para baixo`;

const WINNINGS = {
  prisoners:
    "os prisioneiros voltando na ordem de captura, em qualquer ordem dentro de cada captura",
  "shuffled-prisoners": "os prisioneiros voltando em qualquer ordem",
  bottom: "as cartas ganhas indo para o fundo do monte, em qualquer ordem dentro de cada captura",
};

export const ptBRCheck: CheckTexts = {
  nothingToRead: (command) =>
    `check precisa do que o seu programa imprimiu: python jogo.py | ${command} check -, ou ${command} check ARQUIVO.`,
  standardInput: "entrada padrão",
  nothingPrinted:
    "Nada foi impresso. Rode o seu programa sozinho e veja se ele imprime as jogadas.",
  waiting: "Lendo... Se o seu programa está esperando um nome ou um Enter, digite aqui.",
  stillOpen: (seconds) =>
    `O programa não terminou depois de ${seconds} s. Se o programa espera Enter, ponha yes "" | antes dele. Se ele é lento, salve a saída com > jogo.txt e confira esse arquivo.`,

  possible: (plays) => `POSSÍVEL. Todas as ${count(plays, "jogada")} podem acontecer.`,
  over: "A partida chegou ao fim.",
  notOver: ({ A, B }, battles) =>
    `A partida não chegou ao fim: o lado A ainda deveria ter ${count(A, "carta")}, e o lado B, ${B}. Se o seu programa anuncia um vencedor aqui, ele para cedo demais, a não ser que o limite dele seja de ${count(battles, "batalha")}: nesse caso, use --battles ${battles}. Um empate e a jogada que o desfaz contam como uma batalha só.`,
  tooShort: "CURTA DEMAIS. Nenhuma carta ganha voltou ao jogo, e por isso pouco foi testado.",
  playOn: "Até aqui não há erro. Deixe a partida durar mais.",
  checkLongerGame: "Confira uma mais longa.",
  stopsWithTheDeal: ({ A, B }) =>
    `A partida para exatamente quando acabam as cartas distribuídas, mas o lado A ainda deveria ter ${count(A, "carta")}, e o lado B, ${B}. Talvez as cartas ganhas nunca voltem no seu programa: veja se quem vence a batalha chega a jogá-las.`,
  fitsFaceDown: (cards) =>
    `Esta partida é possível se, depois de um empate, cada lado ${faceDown(cards)}, mas não nas regras informadas.`,
  run: "Se é assim que o seu programa deve jogar, rode:",
  pipeInto: "Se é assim que o seu programa deve jogar, passe a saída dele para:",
  tieFirst: "Confira primeiro este empate:",
  tieDecider:
    "Esta jogada foi tomada como o desempate, e quem a venceu levou também as cartas empatadas:",
  tieCaveat:
    "O veredito abaixo só vale se foi isso mesmo. Se outras cartas decidiram o empate, imprima-as também: todas as viradas para cima, e nenhuma virada para baixo. Se o programa entregou as cartas empatadas sem outra jogada, o erro está aí.",
  illegal: (play, line) => `IMPOSSÍVEL. A jogada ${play} não pode acontecer, na linha ${line}:`,
  read: (plays, ofA, ofB) =>
    `Leitura: ${count(plays, "jogada")}. O lado A é o que aparece primeiro. Na primeira jogada, A tem ${ofA} e B tem ${ofB}:`,
  rules: (preset, rules) =>
    `Regras: ${preset}, com o ás como a ${rules.ace === "high" ? "maior" : "menor"} carta e ${WINNINGS[rules.winnings]}. Depois de um empate, cada lado ${faceDown(rules.faceDown)}.`,
  inferredRules:
    "As regras da Guerra não definem o valor do ás nem a ordem dos prisioneiros, então foi usado o que melhor explica a sua partida. Para escolher, use --ace ou --winnings.",
  notChecked: "Só as cartas foram conferidas, e não os vencedores nem os totais impressos.",
  noTie: "Não houve empate, então os empates não foram testados. Confira mais algumas partidas.",
  notTurnedOver:
    "Atenção: o último prisioneiro capturado é sempre o primeiro a voltar, como se os prisioneiros passassem a ser o monte sem inverter a ordem. Desempilhe cada carta dos prisioneiros e empilhe no monte.",

  reasons: {
    "seen-before": ({ side, card }) =>
      `O lado ${side} joga ${card}, que já tinha saído, quando ainda tem cartas da distribuição para jogar.`,
    "not-in-deck": ({ side, card }) =>
      `O lado ${side} joga ${card}, que não existe num baralho desse tamanho.`,
    "not-next": ({ side, card }) =>
      `O lado ${side} joga ${card}, mas essa não era a próxima carta dele.`,
    "past-the-limit": ({ battles }) =>
      `A partida deveria ter terminado depois de ${count(battles, "batalha")}.`,
  },
  could: (side, cards) =>
    `O lado ${side} ${cards.length === 1 ? "só podia jogar" : "podia jogar uma destas:"} ${cards.join(" ")}.`,
  couldBeAny: (side) => `O lado ${side} podia jogar qualquer carta que ainda não tivesse saído.`,
  likely: (mistake) => `Erro provável, que explica a partida inteira: ${mistake}`,
  mistakes: {
    "other-ace": ({ ace }) =>
      ace === "low"
        ? "o ás ganha do rei. Nestas regras ele é a menor carta."
        : "o ás é a menor carta. Nestas regras ele ganha do rei.",
    "suits-break-ties": () =>
      "o naipe desempata. Duas cartas do mesmo valor têm que empatar, então compare só o valor e trate a igualdade à parte.",
    "won-cards-on-top": () =>
      "as cartas ganhas vão para o topo do monte e são jogadas logo em seguida. Elas têm que esperar todas as outras.",
    "prisoners-not-turned-over": () =>
      "a última carta ganha é a primeira a voltar, como acontece quando os prisioneiros não são virados. A primeira capturada tem que ser a primeira jogada.",
    "tied-cards-go-back": () =>
      "as cartas empatadas voltam para os donos. Elas têm que ficar na mesa, para quem desempatar.",
    "tied-cards-lost": () =>
      "as cartas empatadas somem e nunca mais são jogadas. Elas têm que ir para quem desempatar.",
    "ties-go-to-one-side": () =>
      "um dos lados ganha todos os empates, como quando se usa >= no lugar de >. Duas cartas do mesmo valor têm que empatar.",
    "lower-card-wins": () => "a carta menor ganha, ou as cartas vão para quem perdeu.",
    "ranks-compared-as-text": () =>
      'os valores são comparados como texto, em que "10" vem antes de "2". Compare-os como números.',
    "cards-laid-face-down": (rules) =>
      rules.faceDown === 0
        ? "o empate põe cartas viradas para baixo. Muita gente joga assim, mas nestas regras cada lado só joga a próxima carta."
        : `o empate usa o número errado de cartas. Nestas regras cada lado ${faceDown(rules.faceDown)} e depois uma para cima.`,
    "won-cards-shuffled": () =>
      "as cartas ganhas são embaralhadas antes de voltar. Nestas regras, a primeira capturada é a primeira jogada.",
  },
  noCommonMistake: "Nenhum erro comum explica a partida inteira.",
  lookAt: {
    "seen-before":
      "Veja se o baralho tem cada carta uma vez só, se cada lado recebe a metade e se nenhum monte é embaralhado depois.",
    "not-in-deck": "Veja se --deck é o tamanho do baralho do seu programa.",
    "not-next": "Veja se as cartas vão para quem ganhou, todas elas e uma vez só.",
    "past-the-limit":
      "Veja como o seu programa conta as batalhas: o empate e o desempate são uma só.",
  },
  longBefore:
    "É aqui que o erro aparece. A linha errada do seu programa pode ter rodado bem antes, quando essas cartas foram distribuídas ou ganhas.",

  noVerdict: "Sem veredito, porque a saída pode ter sido lida errado.",
  doubts: {
    "no-cards":
      "Nenhuma carta foi encontrada. Uma carta tem o valor e o naipe, lado a lado, como em 10H, 9♠, Ás de Copas ou 11 de Paus. Passe o que o programa imprime, e não o código dele.",
    "card-outside-a-play":
      "Uma jogada é uma linha com duas cartas, ou duas linhas seguidas com uma cada. Esta linha não é nem uma coisa nem outra:",
    "plays-open-differently":
      "Esta linha tem cartas, mas não começa com o mesmo texto que a primeira jogada:",
    "play-repeated":
      "Esta jogada só repete cartas da batalha anterior, e pode ter sido impressa duas vezes. Se ela aconteceu mesmo, o seu programa duplicou essas cartas: veja se cada uma é recolhida uma vez só e se a mesa é esvaziada depois.",
    "second-game": "Parece que outra partida começa aqui. Confira uma partida de cada vez:",
    "unknown-spelling":
      "Esta linha tem um naipe sem um valor reconhecido. Escreva as cartas como 10H, 9♠ ou Ás de Copas:",
    "cards-never-seen":
      "Um valor ou naipe inteiro nunca aparece. Ou a grafia dele não foi reconhecida, ou ele falta no baralho do seu programa. Se o baralho não tem as cartas mais baixas de propósito, use --deck.",
    "sides-change-places":
      "Parece que os lados trocam de lugar, ou que a carta vencedora vem sempre antes. Imprima primeiro a carta do mesmo jogador em todas as jogadas.",
    "plays-left-out":
      "--match deixou de fora esta linha, que tem uma carta que não está em nenhuma jogada próxima:",
    "no-ties":
      "Não há um só empate em todas essas jogadas. Talvez as cartas empatadas não sejam impressas.",
  },
  unseen: (cards) => `Nunca aparecem: ${cards.join(" ")}.`,
  noneMatch: "Nenhuma das linhas que passam por --match tem cartas.",
  firstPlay: (ofA, ofB) => `A primeira jogada foi lida como ${ofA} contra ${ofB}:`,
  secondPlay: (ofA, ofB) => `A segunda foi lida como ${ofA} contra ${ofB}:`,
  kinds: "Os tipos de linha que têm cartas:",
  kind: (lines, cards) =>
    `${count(lines, "linha")} com ${cards > 2 ? "3 cartas ou mais" : count(cards, "carta")}, como`,
  tryMatch: "Para ficar só com as linhas em que as cartas são jogadas, tente acrescentar:",
  ownMatch:
    "Acrescente --match e palavras que só aparecem nas linhas em que as cartas são jogadas. Vale uma expressão regular de JavaScript, em que um dígito é \\d. Se nada diferencia essas linhas, faça o programa imprimir as duas cartas de cada jogada numa linha, e nenhuma outra carta.",
};
