import { AppModel } from "../src/frontend/index.js";
import { manualClock } from "./support.js";

/** A fake device: a storage and a clock, shared by every model started on it. */
export function device(items = {}) {
  const texts = new Map(Object.entries(items));
  const world = {
    texts,
    time: Date.UTC(2030, 0),
    isFull: false,
    storage: {
      names: () => [...texts.keys()],
      read: (name) => texts.get(name) ?? null,
      write(name, text) {
        if (world.isFull) throw new Error("full");
        texts.set(name, text);
      },
      remove: (name) => texts.delete(name),
    },
    start: (options) =>
      new AppModel({ storage: world.storage, now: () => world.time, ...manualClock(), ...options }),
    /** Presses each key after a pause. The default pause outlasts the debounce. */
    type(app, keys, pause = 1000) {
      for (const key of keys) {
        world.time += pause;
        app.press(key);
      }
      return screenOf(app);
    },
    /** Starts a model, deals this seed and plays some steps. */
    play(seed, steps, options) {
      const app = world.start(options);
      app.editForm({ seed: String(seed) });
      world.type(app, ["Enter", ..." ".repeat(steps)]);
      return app;
    },
    /** Starts a model and opens a link. */
    follow(link) {
      const app = world.start();
      app.openLink(link);
      return app;
    },
    /** The games that a new start screen lists, each as `seed@step`. */
    listed: () =>
      screenOf(world.start()).games.map(
        ({ saved: { replay } }) => `${replay.setup.seed}@${replay.step}`,
      ),
  };
  return world;
}

export const screenOf = (app) => app.getSnapshot().screen;
export const tableOf = (app) => screenOf(app).table;
export const noticesOf = (app) =>
  app.getSnapshot().notices.map(({ kind, name }) => `${kind} ${name}`);
