// Another game on the same cards: `node sevenAndAHalf.js [NUMBER]`. In sete e meio, each player
// draws to come as near to 7.5 as they dare. The deck has 40 cards, and a face card is worth a
// half.
import { Baralho, CartaBaralho } from "@guerra/core/cards";

const PLAYERS = [
  { name: "Careful", standsAt: 4 },
  { name: "Steady", standsAt: 5.5 },
  { name: "Bold", standsAt: 7 },
];

const worth = (card) => (["J", "Q", "K"].includes(card.rank) ? 0.5 : card.strength("low"));
const pointsOf = (hand) => hand.toArray().reduce((sum, card) => sum + worth(card), 0);

const deck = new Baralho(CartaBaralho.ALL.filter(({ rank }) => !["8", "9", "10"].includes(rank)));
deck.shuffle(process.argv[2] ? Number(process.argv[2]) : undefined);
const hands = deck.dealHands(PLAYERS.length, 1);

const standing = PLAYERS.flatMap(({ name, standsAt }, seat) => {
  const hand = hands[seat];
  while (pointsOf(hand) < standsAt) hand.push(deck.draw());
  const points = pointsOf(hand);
  console.log(`${name}: ${hand.toArray().toReversed().join(" ")} = ${points}`);
  return points <= 7.5 ? { name, points } : [];
});

const best = Math.max(...standing.map(({ points }) => points));
const winners = standing.filter(({ points }) => points === best).map(({ name }) => name);
console.log(`Won by: ${winners.join(" and ") || "nobody"}. ${deck.size} cards are left.`);
