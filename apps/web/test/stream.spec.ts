import { describeCard, Match, reduceView, SIDES, viewOf } from "@guerra/core";
import { eventsOf } from "@guerra/tools/command";
import { KEY, Terminal } from "@guerra/tools/terminal";
import { expect, test, title, total, visit } from "./support";

/**
 * Each row has a key's name in the browser, its terminal sequence and the equivalent `Match` call.
 */
const SCRIPT = [
  ["Space", " ", (match) => match.advance()],
  ["t", "t", (match) => match.skipTo("tie")],
  ["Home", KEY.home, (match) => match.seek(0)],
  ["ArrowRight", KEY.right, (match) => match.advance()],
  ["End", KEY.end, (match) => match.seek(match.getSnapshot().latestStep)],
  ["Space", " ", (match) => match.advance()],
  ["ArrowLeft", KEY.left, (match) => match.seek(match.getSnapshot().step - 1)],
  ["e", "e", (match) => match.skipTo("end")],
];

test("a listener, the terminal and the page see the same game through skips and rewinds", async ({
  page,
}) => {
  const match = new Match({ seed: 36 });
  const events = [];
  /** `views[n]` is the view after n events. */
  const views = [viewOf([])];
  match.onEvent((event) => {
    events.push(event);
    views.push(reduceView(views.at(-1), event));
  });
  const terminal = new Terminal(["--seed", "36", "--battles", "all"]);
  await terminal.waitFor("GUERRA");
  await terminal.press(KEY.enter, "The deal");
  await visit(page, "/?seed=36");

  for (const [key, sequence, command] of SCRIPT) {
    command(match);
    terminal.type(sequence);
    await page.keyboard.press(key);
    const view = views[events.indexOf(match.getSnapshot().events.at(-1)) + 1];
    const { battle, totals, laid, result } = view;
    for (const side of SIDES) await expect(total(page, side)).toHaveText(String(totals[side]));
    if (result) break;
    const heading = battle ? `Battle ${battle}` : "The deal";
    const cards = SIDES.flatMap((side) => laid[side].slice(-1)).map(({ card }) =>
      describeCard(card),
    );
    await expect(title(page)).toHaveText(heading);
    await terminal.waitFor(
      new RegExp(`${heading}\\s.+ ${totals.A} █+░+ +${totals.B}\n.+${cards.join(".+")}`, "s"),
    );
    for (const card of cards)
      await expect(page.locator("[data-part=log] li").first()).toContainText(card);
  }

  await terminal.waitFor(/Computer wins.+41 battles/s);
  await expect(page.locator("[data-part=result]")).toContainText(/Computer wins.+41 battles/s);
  expect(eventsOf(["--seed", "36"])).toEqual(events);
  await terminal.kill();
});
