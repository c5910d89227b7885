import type { Words } from "./words";

export const ptBR: Words = {
  close: "Fechar",
  start: {
    howToPlay: "Como jogar",
    moreRules: "Mais regras",
    customDeal: "Escolher as cartas",
    typeHands: "Digite ou cole as duas mãos, começando pelo topo",
    pickDeal: "Escolher um arquivo",
    dropHint: "ou solte um nesta página.",
    handsRead: "As mãos que serão dadas",
    clearDeal: "Prefiro embaralhar",
    openSave: "Abrir partida",
    fromLink: "de um link",
    numberOfBattles: "Número de batalhas",
    lab: "Laboratório",
  },
  rules: {
    ace: { label: "O ás é", values: { high: "Alto", low: "Baixo" } },
    faceDown: { label: "Para baixo no empate" },
    winnings: {
      label: "Cartas ganhas vão",
      values: {
        prisoners: "Aos prisioneiros",
        "shuffled-prisoners": "Aos prisioneiros, embaralhadas",
        bottom: "Para baixo da mão",
      },
    },
    pickup: {
      label: "Recolhe-se primeiro",
      values: {
        "winner-first": "A de quem venceu",
        "loser-first": "A de quem perdeu",
        "a-first": "As do lado A",
        "highest-first": "A maior",
        shuffled: "Ao acaso",
      },
    },
    shortTie: {
      label: "Sem cartas no empate",
      values: {
        lose: "Esse lado perde",
        draw: "A partida empata",
        "last-card": "A última disputa",
      },
    },
  },
  game: {
    sound: "Som",
    share: "Enviar",
    log: "Batalhas até aqui",
    timeline: "Linha do tempo",
    autoplaying: "Jogando no automático. Pause para ouvir como está a partida.",
    faceDown: "virada para baixo",
    tapToPlay: "Toque na sua mão para jogar",
    yourTurn: "Pronto. Falta a outra mão",
    tieMark: "empate",
  },
  share: {
    title: "Enviar ou salvar",
    copyDeal: "Copiar o link desta partida",
    copyStep: "Copiar o link desta jogada",
    copied: "Link copiado.",
    copyByHand: "O navegador não deixou copiar. Selecione o link e copie.",
    link: "Link",
    download: "Baixar a partida salva",
    explain:
      "O link não leva nomes. A partida salva guarda os nomes e o placar, e abre também no terminal.",
  },
  notices: {
    storageBlocked:
      "Este navegador não deixa guardar a partida. O jogo segue, e você pode baixá-la em Enviar.",
    setAside: "Baixar e recomeçar",
    crashed:
      "Algo deu errado. Se a partida foi guardada, você poderá continuá-la depois de reiniciar.",
    restart: "Reiniciar",
    newRelease: "Há uma versão nova do Guerra.",
    reload: "Recarregar",
    unreadableFile: "Não foi possível ler. Escolha um arquivo comum.",
    badLink: (cause) => `Não foi possível abrir este link. ${cause}`,
    unreadable: (cause) =>
      `Não foi possível ler a partida guardada, e nenhuma outra será gravada por cima. ${cause}`,
  },
  lab: {
    intro: "Quanto dura uma partida? Ela pode não ter fim? Jogue um milhão delas e descubra.",
    backToGame: "Jogar",
    compare: "Comparar com outras regras",
    stopComparing: "Parar de comparar",
    games: "Partidas",
    firstSeed: "Nº da primeira partida",
    limit: "Limite de batalhas",
    run: "Simular",
    cancel: "Cancelar",
    progress: "Andamento",
    failed: "A simulação falhou e não há resultado. Recarregue a página e tente de novo.",
    empty: "As durações das partidas vão aparecer aqui.",
    results: "Resultados",
    set: (number) => `Conjunto ${number}`,
    watch: (seed) => `ver a partida nº ${seed}`,
  },
};
