// Small War programs, as students write them. They share no code with the game that checks them.

const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
const LETTERS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
const PORTUGUESE = "Ás 2 3 4 5 6 7 8 9 10 Valete Dama Rei".split(" ");
const ENGLISH = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING".split(" ");
const NAIPES = ["Paus", "Ouros", "Copas", "Espadas"];

export const SPELLINGS = {
  "10H": ({ rank, suit }) => LETTERS[rank - 1] + "CDHS"[suit],
  RE: ({ rank, suit }) => "A 2 3 4 5 6 7 8 9 10 V D R".split(" ")[rank - 1] + "POCE"[suit],
  "9♠": ({ rank, suit }) => LETTERS[rank - 1] + "♣♦♥♠"[suit],
  "14♥": ({ rank, suit }) => (rank === 1 ? 14 : rank) + "♣♦♥♠"[suit],
  "in colour": ({ rank, suit }) =>
    `\x1B[1m${LETTERS[rank - 1]}\x1B[31m${"♣♦♥♠"[suit]}\uFE0F\x1B[0m`,
  "10  Espadas": ({ rank, suit }) => `${LETTERS[rank - 1].padEnd(3)} ${NAIPES[suit]}`,
  "Ás de Copas": ({ rank, suit }) => `${PORTUGUESE[rank - 1]} de ${NAIPES[suit]}`,
  "As de Espada": ({ rank, suit }) =>
    `${PORTUGUESE[rank - 1].replace("Á", "A")} de ${["Paus", "Ouro", "Copa", "Espada"][suit]}`,
  "11 de Paus": ({ rank, suit }) => `${rank} de ${NAIPES[suit]}`,
  "dama de Ouro": ({ rank, suit }) =>
    `${PORTUGUESE[rank - 1].toLowerCase().normalize("NFD")} de ${NAIPES[suit].replace("Ouros", "Ouro")}`,
  "TEN of DIAMONDS": ({ rank, suit }) =>
    `${ENGLISH[rank - 1]} of ${["CLUBS", "DIAMONDS", "HEARTS", "SPADES"][suit]}`,
  "('K', 'Copas')": ({ rank, suit }) => `('${LETTERS[rank - 1]}', '${NAIPES[suit]}')`,
  "('K', 'H')": ({ rank, suit }) => `('${LETTERS[rank - 1]}', '${"CDHS"[suit]}')`,
  "('H', 'K')": ({ rank, suit }) => `('${"CDHS"[suit]}', '${LETTERS[rank - 1]}')`,
  H10: ({ rank, suit }) => "CDHS"[suit] + LETTERS[rank - 1],
  "♠13": ({ rank, suit }) => "♣♦♥♠"[suit] + rank,
  "Paus 11": ({ rank, suit }) => `${NAIPES[suit]} ${rank}`,
};

/**
 * Each gives the lines of one play. `won` is the cards that it won, and `winner` is null in a tie.
 */
export const LAYOUTS = {
  "one line": ({ number, a, b, winner }) => [
    `Rodada ${number}: ${a} x ${b} -> ${winner === null ? "empate" : `jogador ${winner + 1} leva as cartas`}`,
  ],
  "two lines": ({ number, a, b, totals }) => [
    "",
    `----- Batalha ${number} -----`,
    `Ana jogou ${a}`,
    `Bia jogou ${b}`,
    `Placar do jogo: ${totals.join(" a ")}`,
  ],
  "numbered players": ({ a, b, totals }) => [
    `Jogador 1 (${totals[0]} cartas): ${a}`,
    `Jogador 2 (${totals[1]} cartas): ${b}`,
    "Pressione Enter",
  ],
  "labels above": ({ number, a, b }) => [`Rodada ${number}`, "Vez de Ana:", a, "Vez de Bia:", b],
  "cards alone": ({ a, b }) => [`${a} vs ${b}`],
};

/** The pickup orders. Each takes the winner's and the loser's cards, in the order laid. */
export const PICKUPS = {
  "winner's first": (mine, theirs) => [...mine, ...theirs],
  "loser's first": (mine, theirs) => [...theirs, ...mine],
  "popped in turn": (mine, theirs) => mine.flatMap((card, at) => [theirs[at], card]).reverse(),
  "at random": (mine, theirs, shuffle) => shuffle([...mine, ...theirs]),
};

/**
 * Plays a game, and returns its plays. With no options it is a correct Batalha. `won` says where
 * won cards go, and `ties` what becomes of two equal ranks.
 */
export function playWar(seed, options = {}) {
  const { ace = "low", won = "under", ties = "stay", most = 400, deck = 52 } = options;
  const {
    pickup = PICKUPS["at random"],
    refillsEarly = false,
    isText = false,
    loserTakes = false,
    losesOwn = false,
    faceDown = 0,
    whenShort = (wanted, own) => Math.min(wanted, own),
  } = options;
  const shuffle = shuffler(seed);
  const strength = ({ rank }) => (rank === 1 && ace === "high" ? 14 : rank);
  const all = RANKS.flatMap((rank) => [0, 1, 2, 3].map((suit) => ({ rank, suit })));
  const cards = shuffle(all.sort((one, other) => strength(other) - strength(one)).slice(0, deck));
  const hands = [cards.slice(0, deck / 2), cards.slice(deck / 2)];
  const prisoners = [[], []];
  let table = [[], []];
  const refill = (side) => {
    if (hands[side].length > 0) return;
    const pile = prisoners[side].splice(0);
    hands[side] = won === "shuffled" ? shuffle(pile) : won === "unturned" ? pile.reverse() : pile;
  };
  const layFaceDown = () => {
    const spare = [0, 1].map((side) => hands[side].length + prisoners[side].length - 1);
    for (const side of [0, 1]) {
      const count = whenShort(faceDown, spare[side], Math.min(...spare));
      for (let laid = 0; laid < count; laid++) {
        refill(side);
        table[side].push(hands[side].shift());
      }
    }
  };

  const plays = [];
  while (plays.length < most) {
    [0, 1].forEach(refill);
    if (hands.some((hand) => hand.length === 0)) break;
    const pair = hands.map((hand) => hand.shift());
    if (refillsEarly) [0, 1].forEach(refill);
    const bySuit = ties === "suits" ? [2, 0, 3, 1][pair[0].suit] - [2, 0, 3, 1][pair[1].suit] : 0;
    const [one, other] = pair.map(isText ? ({ rank }) => LETTERS[rank - 1] : strength);
    const byRank = one === other ? Number(ties === "to A") : one > other ? 1 : -1;
    const lead = (byRank || bySuit) * (loserTakes ? -1 : 1);
    const winner = lead === 0 ? null : lead > 0 ? 0 : 1;
    let taken = [];
    for (const side of [0, 1]) {
      if (winner !== null || ties === "stay") table[side].push(pair[side]);
      else if (ties === "back") (won === "under" ? hands : prisoners)[side].push(pair[side]);
    }
    if (winner === null) layFaceDown();
    else {
      taken = pickup(table[winner], table[1 - winner], shuffle);
      if (losesOwn) taken = table[1 - winner];
      table = [[], []];
      if (won === "on top") hands[winner].unshift(...taken);
      else (won === "under" ? hands : prisoners)[winner].push(...taken);
    }
    const totals = [0, 1].map((side) => hands[side].length + prisoners[side].length);
    plays.push({ number: plays.length + 1, pair, winner, taken, totals });
  }
  return plays;
}

export function print(plays, layout = LAYOUTS["two lines"], spell = SPELLINGS["Ás de Copas"]) {
  const lines = plays.flatMap((play, at) =>
    layout({
      ...play,
      a: spell(play.pair[0]),
      b: spell(play.pair[1]),
      won: play.taken.map(spell),
      isAfterTie: plays[at - 1]?.winner === null,
    }),
  );
  return `${lines.join("\n")}\n`;
}

function shuffler(seed) {
  let state = (seed + 1) * 7919;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state;
  };
  return (items) =>
    items
      .map((item) => ({ item, key: random() }))
      .sort((one, other) => one.key - other.key)
      .map(({ item }) => item);
}
