import { CRASH_TEXTS } from "./crash";
import type { PageTexts } from "./pageTexts";

export const ptBR: PageTexts = {
  close: "Fechar",
  backToGame: "Jogar",
  origins: { link: "de um link", file: "de um arquivo" },
  start: {
    howToPlay: "Como jogar",
    learn: "Aprender",
    options: "Opções",
    moreRules: "Mais regras",
    typeHands: "Digite ou cole as duas mãos, começando pelo topo",
    pickDeal: "Escolher um arquivo",
    dropHint: "ou solte um nesta página.",
    handsRead: "As cartas de cada jogador",
    clearDeal: "Prefiro embaralhar",
    openSave: "Abrir uma partida salva",
    savedGames: "Partidas em andamento",
    numberOfBattles: "Número de batalhas",
    lab: "Laboratório",
    tryStack: "Testar pilha",
  },
  game: {
    menu: "Menu",
    study: "Analisar",
    sound: "Som",
    share: "Compartilhar",
    leave: "Sair da mesa",
    downloadApp: "Baixar o Guerra num arquivo só",
    whoWon: "Perguntar “Quem ganhou?”",
    whoWonHelp: "Para crianças: aponte a carta maior",
    faceToFace: "Frente a frente",
    faceToFaceHelp: "Gira as cartas para quem está do outro lado",
    log: "Batalhas até aqui",
    timeline: "Linha do tempo",
    autoplaying: "Jogando no automático. Pause para ouvir como está a partida.",
    faceDown: "virada para baixo",
    byTouch: { one: "Toque no seu monte para jogar", two: "Cada um toca no seu monte" },
    withKeys: {
      one: "Clique no seu monte ou aperte Espaço",
      two: "Cada um clica no seu monte, ou aperta 1 e 2",
    },
    tieMark: "empate",
    pushAndPop: "Desempilhar (pop) é tirar do topo; empilhar (push) é pôr no topo.",
    figures: "Estatísticas",
  },
  share: {
    title: "Compartilhar ou salvar",
    copyDeal: "Copiar o link desta partida",
    copyStep: "Copiar o link desta jogada",
    copied: "Link copiado.",
    copyByHand: "Selecione o link acima e copie.",
    dealLink: "Link desta partida",
    stepLink: "Link desta jogada",
    download: "Baixar esta partida",
    safariForgets:
      "O Safari apaga as partidas salvas depois de sete dias sem visita. Para guardar esta, baixe o arquivo.",
    aboutLinks: "O link não leva os nomes.",
    aboutSaves: "A partida salva guarda os nomes e o placar, e abre também no terminal.",
    aboutDealNumber:
      "Com as mesmas opções, este número dá as mesmas cartas. Digite-o em Mais regras.",
  },
  notices: {
    storageBlocked:
      "Este navegador não deixa salvar a partida. Você pode continuar jogando e baixá-la em Compartilhar.",
    downloadAndRemove: "Baixar e recomeçar",
    copied: "Uma cópia dos placares danificados ficou guardada neste navegador.",
    download: "Baixar a cópia",
    notASaveOrDeal: (cause) =>
      `Isto não é uma partida salva nem uma lista de cartas que o Guerra consiga ler. ${cause}`,
    ...CRASH_TEXTS["pt-BR"],
    newRelease: "Há uma versão nova do Guerra.",
    reload: "Recarregar",
    unreadableFile: "Não foi possível ler. Escolha um arquivo, não uma pasta.",
    badLink: (cause) => `Não foi possível abrir este link. ${cause}`,
    unreadable: (cause) => `Não foi possível ler uma partida salva. Ela não foi alterada. ${cause}`,
    unreadablePreferences: (cause) =>
      `Não foi possível ler suas preferências, então as mudanças não serão guardadas. ${cause}`,
    unreadableRecords: (cause) =>
      `Não foi possível ler os placares, então os novos resultados não serão guardados. ${cause}`,
    badPreference: (cause) => `Uma das suas preferências foi ignorada. ${cause}`,
  },
};
