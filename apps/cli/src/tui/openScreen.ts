import type { Launch } from "../platform/launch.js";

export async function openScreen(launch: Launch, isAuto: boolean): Promise<void> {
  // ink's colour library reads these as it loads. It would take CI for a terminal with no colours,
  // and does not know NO_COLOR.
  delete process.env.CI;
  if (process.env.NO_COLOR) process.env.FORCE_COLOR = "0";
  const { run } = await import("./run.js");
  if (isAuto) launch.app.perform("autoplay");
  run(launch);
}
