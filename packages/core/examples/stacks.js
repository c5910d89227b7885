// The stacks on their own, and each of the four exceptions: `node stacks.js`.
import {
  CartaBaralho,
  EmptyStackError,
  FullStackError,
  Game,
  GameOverError,
  HandPile,
  InvalidInputError,
  Pilha,
  PrisonerPile,
} from "@guerra/core";

const show = (what, pile) => console.log(`${what}: ${pile.toArray().join(" ") || "(empty)"}`);

const prisoners = new PrisonerPile();
for (const code of ["7C", "10D", "KS"]) prisoners.push(CartaBaralho.parse(code));
show("After three pushes, top first", prisoners);
console.log(`peek sees ${prisoners.peek()}, and pop takes ${prisoners.pop()}`);

const hand = new HandPile();
prisoners.turnOver(hand);
show("Turned over, the hand", hand);
show("And the prisoners", prisoners);
hand.putUnder(CartaBaralho.parse("AH"));
show("With a card put under", hand);

/** Catches the one kind of error that is expected. Any other is a bug, and must not be hidden. */
function expectError(kind, work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof kind)) throw error;
    console.log(`${error.name} (${error.code}): ${error.message}`);
  }
}

const small = new Pilha(1);
small.push("the only item");
const game = new Game();
game.stop();

expectError(EmptyStackError, () => prisoners.pop());
expectError(FullStackError, () => small.push("one too many"));
expectError(InvalidInputError, () => CartaBaralho.parse("1X"));
expectError(GameOverError, () => game.step());
show("A refused push changes nothing", small);
