import { ptBRCheck } from "./check/pt-BR.js";
import { COMMAND } from "./command.js";
import type { TerminalTexts } from "./terminalTexts.js";

const FILE_TROUBLE: Record<string, string> = {
  ENOENT: "o arquivo não existe. Confira o nome.",
  EISDIR: "é uma pasta ou um dispositivo. Indique um arquivo.",
  EACCES: "permissão negada. Confira quem pode ler o arquivo.",
};

const SYSTEM_ERRORS: Record<string, string> = {
  ENOSPC: "O disco está cheio.",
  EACCES: "Permissão negada.",
  EROFS: "O disco é somente leitura.",
};

export const ptBR: TerminalTexts = {
  errors: {
    unknownOption: (flag, suggestion) =>
      `Não existe ${flag} aqui. ${suggestion ? `Você quis dizer ${suggestion}?` : "Veja --help."}`,
    missingValue: (flag) => `${flag} precisa de um valor. Veja --help.`,
    unknownCommand: (word, commands) =>
      `Não existe o comando "${word}". Use um destes: ${commands.join(", ")}.`,
    extraWords:
      "Há palavras que não são comando nem valor de opção. Ponha nomes com espaço entre aspas ou veja --help.",
    conflict: (one, other) => `${one} e ${other} não podem ser usados juntos. Tire um deles.`,
    unreadable: (path, code) =>
      `Não foi possível ler ${path}: ${FILE_TROUBLE[code] ?? `${code}. Confira o caminho.`}`,
    notOverwritten: (path) => `--save não vai gravar por cima de ${path}.`,
    readOnly: (path) => `${path} é somente leitura. Indique outro arquivo em --save.`,
    tooFewDeals: (firstSeed, dealsLeft) =>
      `--seed ${firstSeed} fica perto demais do último número para as 100000 partidas de costume. Diminua-o ou acrescente --games ${dealsLeft}.`,
    flagsAfterDashes: `As opções vêm depois de --, como em: ${COMMAND} --seed 36`,
    badSeparator: "--separator deve ser comma (vírgula) ou semicolon (ponto e vírgula).",
    nothingToResume: "Não há partida para continuar. Comece uma ou indique um arquivo salvo.",
    noSuchGame: (id) =>
      `A partida ${id} não está mais guardada. A tela inicial mostra as que estão.`,
    workerDied: (cause) => `a simulação parou no meio (${cause}) e ficou sem resultado`,
    unexpected: (cause) => `Algo deu errado: ${cause}. Tente de novo.`,
  },
  notices: {
    notSaving: (cause, path) =>
      `A partida não está sendo salva. ${cause} Use --save para escolher outro arquivo. (${path})`,
    notSaved: (cause, path) => `A partida não foi salva: ${cause} (${path})`,
    notRemembering: (cause, path) =>
      `Suas escolhas e o placar não serão guardados: ${cause} (${path})`,
    unreadable: (cause, path) =>
      `Não dá para ler ${path}, que fica como está até você movê-lo ou apagá-lo. ${cause}`,
    badPreference: (cause, path) => `Uma preferência foi ignorada. ${cause} (${path})`,
    systemError: (code) => SYSTEM_ERRORS[code] ?? `O sistema respondeu ${code}.`,
  },
  resumeWith: (command) => `Partida salva. Para continuar: ${command}`,
  replayWith: "Repetir:",
  reopenWith: "Abrir de novo:",
  tooSmall: (needed, actual) =>
    `A janela é pequena demais: ${actual}. Aumente para ${needed} ou use --plain. q sai.`,
  startKeys: {
    choose: "escolher",
    nextName: "próximo nome",
    leaveField: "sair do campo",
    show: "mostrar",
    back: "voltar",
  },
  whoWon: { label: "“Quem ganhou?”", on: "Sim: a criança aponta a carta maior" },
  shortActions: { end: "fim" },
  close: "fechar",
  oneOperation: "uma operação",
  hasAgreed: (name) => `${name} aceitou.`,
  notUnderstood: "Essa não é uma das opções.",
  timeLeft: (seconds) => `${seconds === 1 ? "falta" : "faltam"} ${seconds} s`,
  check: ptBRCheck,
  help: {
    words: {
      "Usage:": "Uso:",
      "Options:": "Opções:",
      "Commands:": "Comandos:",
      options: "opções",
      command: "comando",
      value: "valor",
      file: "arquivo",
      name: "nome",
      language: "idioma",
      first: "primeira",
    },
    commands: {
      guerra: "O jogo de cartas Guerra. Sem comando, começa uma partida.",
      play: "joga uma partida (o padrão)",
      resume: "continua a última partida, ou uma partida salva",
      rules: "mostra as regras",
      simulate: "joga muitas partidas e conta como terminaram",
      check: "diz se é possível a partida que o seu próprio programa imprimiu (- lê de um pipe)",
    },
    or: "ou",
    flags: {
      rules: "as regras (padrão: guerra)",
      battles: "termina após N batalhas, ou vai até a última carta",
      ace: "ás alto ou baixo",
      winnings: "destino das cartas ganhas",
      faceDown: "cartas viradas para baixo após um empate",
      pickup: "ordem das cartas ganhas",
      shortTie: "se faltarem cartas na guerra",
      seed: "o número da partida, de 0 a 4294967295",
      deck: "quantas cartas; com 20, a partida é rápida",
      deal: "um arquivo com as mãos, ou um exemplo: double-tie, forfeit, endless, four-aces",
      nameA: "seu nome",
      nameB: "o nome da segunda pessoa; sem ele, você joga contra o computador",
      lang: "o idioma",
      auto: "pula a tela inicial e deixa a partida correr sozinha",
      speed: "a velocidade do automático, de 1 a 4",
      whoWon: 'pergunta "Quem ganhou?" a cada jogada, para crianças',
      plain: "só linhas de texto, para leitores de tela e registros",
      json: "imprime os eventos da partida, um objeto JSON por linha",
      save: "guarda a partida neste arquivo",
      game: "qual partida guardada continuar (padrão: a mais recente)",
      games: "quantas partidas jogar (padrão: 100000)",
      firstSeed: "o número da primeira partida (padrão: 0)",
      workers: "quantas tarefas em paralelo (padrão: uma por núcleo)",
      report: "imprime o resultado em JSON",
      csv: "imprime o histograma para uma planilha",
      separator: "entre as colunas de --csv (o Excel brasileiro pede o segundo)",
      match: "lê só as linhas que casam com esta expressão regular de JavaScript",
      help: "mostra esta ajuda",
      version: "mostra a versão",
    },
    examples: `Exemplos:
  ${COMMAND} --deck 20                   uma partida rápida
  ${COMMAND} --seed 283                  começa com dois empates
  ${COMMAND} --rules batalha --name-a Ana --name-b Bia
  ${COMMAND} --auto --speed 3            assista a uma partida
  ${COMMAND} --seed 36 --json            os eventos, para um programa
  ${COMMAND} simulate --games 1000000    quanto dura uma partida?
  python jogo.py | ${COMMAND} check -    o meu programa está certo?`,
    aboutCheck: `Vale qualquer ordem de recolher as cartas. Com --rules classic ou --face-down,
as cartas viradas para baixo não devem ser impressas.

Exemplos:
  python jogo.py | ${COMMAND} check - --rules batalha
  ${COMMAND} check jogo.txt --match jogou`,
  },
};
