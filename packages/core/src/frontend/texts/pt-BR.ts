import type { FrontendTexts } from "./frontendTexts.js";

export const ptBR: FrontendTexts = {
  turnOf: (name) => `Sua vez, ${name}`,
  whoWon: "Quem ganhou?",
  askYouToStop: "Quer parar a partida aqui?",
  countdown: {
    left: (battles) => `Faltam ${battles} batalhas`,
    lastIsNext: "A próxima é a última!",
    last: "Última batalha!",
  },
  rematch: "Boa partida. Que tal uma revanche?",
  askEnd: "Pular para o fim da partida?",
  endMeans: "O resto é jogado de uma vez, e não dá para desfazer.",
  unknownLength: "confira o número de batalhas",
  childrenDeal: "Cartas de 2 a 6",
  month: "numeric",
  record: {
    streak: ({ name }, wins) => `${name} venceu ${wins} seguidas`,
    ownStreak: (wins) => `${wins} vitórias seguidas`,
    bestStreak: (name, wins) => `Melhor sequência: ${name}, ${wins}`,
    longestWar: (ties) => `Maior guerra: ${ties} empates`,
    newBestStreak: "Novo recorde de vitórias seguidas!",
    newLongestWar: (ties) => `A maior guerra até agora: ${ties} empates!`,
    ownScore: {
      file: "Placar deste jogo salvo",
      unattended: "Placar desta demonstração",
      remote: "Placar desta mesa",
    },
    notCounted: {
      link: "Partida aberta por link não conta no placar",
      chosen: "Partida com cartas escolhidas não conta no placar",
    },
    unplayed: "Ninguém jogou nenhuma carta, então a partida não conta",
  },
  invitation: {
    invite: "Convide alguém",
    untitled: "Convite",
    from: (host = "Alguém") => `${host} chamou você para jogar`,
    waiting: "Esperando a outra pessoa entrar…",
    ownLink: "Este convite é seu. Se você entrar por aqui, ocupa o lugar da outra pessoa.",
    onlyHere:
      "Este link só funciona neste computador. Para um celular entrar, inicie o site assim e convide pelo endereço que aparecer:\nnpm run web -- --host",
    status: {
      connecting: "Conectando…",
      away: "Quem convidou não está na mesa, talvez ainda enviando o link. Tentando de novo… Se o convite foi cancelado, peça outro.",
      offline: "Não foi possível falar com o servidor. Confira a conexão. Tentando de novo…",
      outdated: "Vocês estão com versões diferentes do Guerra. Atualizem ou recarreguem os dois.",
      "no-relay":
        "Esta cópia do Guerra não tem servidor para ligar dois aparelhos. Peça um link de um site iniciado com npm run web.",
      full: "A mesa está cheia: outra pessoa ocupou o lugar. Peça um novo convite.",
      moved: "Esta partida foi aberta em outra aba ou janela, e continua por lá.",
    },
  },
  remote: {
    name: "dois aparelhos",
    yourTurn: "Sua vez",
    offline: "Sem conexão. Tentando de novo…",
    outdated: "As versões são diferentes. Atualizem o Guerra.",
    waitingFor: (name) => `Esperando ${name}`,
    away: (name) => `${name} está ausente`,
    wantsToStop: (name) => `${name} quer parar aqui. Você aceita?`,
    askedToStop: (name) => `Perguntando se ${name} quer parar…`,
    refused: (name) => `${name} quer continuar`,
    wantsRematch: (name) => `${name} quer jogar de novo`,
  },
  hints: {
    right: "Isso!",
    same: "Quase! Olhe de novo: será que não são iguais?",
    different: (rankA, rankB) => `Quase! ${rankA} e ${rankB} não são iguais. Qual é a maior?`,
    count: (ranks) => `Quase! Conte comigo: ${ranks}. Qual vem por último?`,
  },
  ruleMenus: {
    ace: { label: "O ás é", values: { high: "A maior carta", low: "A menor carta" } },
    faceDown: { label: "Cartas viradas para baixo na guerra" },
    winnings: {
      label: "As cartas ganhas vão",
      values: {
        prisoners: "Para os prisioneiros",
        "shuffled-prisoners": "Para os prisioneiros, embaralhadas",
        bottom: "Para o fundo do monte",
      },
    },
    pickup: {
      label: "Ordem das cartas ganhas",
      values: {
        "winner-first": "Primeiro a de quem venceu",
        "loser-first": "Primeiro a de quem perdeu",
        "a-first": "Primeiro as do lado A",
        "highest-first": "Primeiro a maior",
        shuffled: "Aleatória",
        "winner-pile": "Primeiro a pilha de quem venceu",
        "as-laid": "Na ordem das jogadas",
      },
    },
    shortTie: {
      label: "Se faltarem cartas na guerra",
      values: {
        lose: "Esse lado perde",
        draw: "A partida termina empatada",
        "last-card": "Joga a última carta que tiver",
      },
    },
  },
};
