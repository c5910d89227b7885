// The stacks on their own, and each of the four exceptions, in the system's language:
// `node stacks.js`.
import {
  CartaBaralho,
  EmptyStackError,
  explain,
  FullStackError,
  Game,
  GameOverError,
  HandPile,
  InvalidInputError,
  Pilha,
  PrisonerPile,
  pickLanguage,
} from "@guerra/core";

const language = pickLanguage([new Intl.DateTimeFormat().resolvedOptions().locale]);
const says = {
  en: {
    pushed: "After three pushes, top first",
    top: (seen, taken) => `peek sees ${seen}, and pop takes ${taken}`,
    hand: "Turned over, the hand",
    prisoners: "And the prisoners",
    under: "With a card put under",
    refused: "A refused push changes nothing",
    empty: "(empty)",
  },
  "pt-BR": {
    pushed: "Depois de três pushes, a partir do topo",
    top: (seen, taken) => `peek vê ${seen}, e pop tira ${taken}`,
    hand: "Virados os prisioneiros, o monte",
    prisoners: "E os prisioneiros",
    under: "Com uma carta posta no fundo",
    refused: "Um push recusado não muda nada",
    empty: "(vazia)",
  },
}[language];

const show = (what, pile) => console.log(`${what}: ${pile.toArray().join(" ") || says.empty}`);

const prisoners = new PrisonerPile();
for (const code of ["7C", "10D", "KS"]) prisoners.push(CartaBaralho.parse(code));
show(says.pushed, prisoners);
console.log(says.top(prisoners.peek(), prisoners.pop()));

const hand = new HandPile();
prisoners.turnOver(hand);
show(says.hand, hand);
show(says.prisoners, prisoners);
hand.putUnder(CartaBaralho.parse("AH"));
show(says.under, hand);

/** Catches the one kind of error that is expected. Any other is a bug, and must not be hidden. */
function expectError(kind, work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof kind)) throw error;
    console.log(`${error.name} (${error.code}): ${explain(error, { language })}`);
  }
}

const small = new Pilha(1);
small.push(CartaBaralho.parse("2C"));
const game = new Game();
game.stop();

expectError(EmptyStackError, () => prisoners.pop());
expectError(FullStackError, () => small.push(CartaBaralho.parse("3C")));
expectError(InvalidInputError, () => CartaBaralho.parse("1X"));
expectError(GameOverError, () => game.step());
show(says.refused, small);
