import type { Launch } from "../platform/launch.js";

export async function openScreen(launch: Launch, isAuto: boolean): Promise<void> {
  // ink reads these variables as it loads. CI would turn its colours off, and DEV would make it
  // look for React's developer tools. It ignores NO_COLOR, but obeys FORCE_COLOR.
  delete process.env.CI;
  delete process.env.DEV;
  if (process.env.NO_COLOR) process.env.FORCE_COLOR = "0";
  const { run } = await import("./run.js");
  if (isAuto) launch.app.perform("autoplay");
  run(launch);
}
