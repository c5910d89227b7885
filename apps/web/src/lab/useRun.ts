import { GuerraError } from "@guerra/core";
import type { Simulation } from "@guerra/core/analysis";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { PRERENDERED, useApp } from "../platform/app";
import { isSameQuestion, type Question, readQuestion, writeQuestion } from "./question";
import { simulateAll } from "./simulateAll";

export interface Run {
  readonly state: "running" | "done" | "cancelled" | "failed";
  readonly question: Question;
  /** One result per rule set, all for the same deals. It is empty until the first batch is done. */
  readonly results: readonly Simulation[];
}

interface RunControls {
  readonly run: Run | null;
  /** The error, if the URL's query is invalid. */
  readonly badLink: GuerraError | null;
  /** Does nothing if that question is already answered, or being answered. */
  ask(question: Question): void;
  cancel(): void;
}

/**
 * Manages the simulation on screen. Each question gets a browser history entry, with the question
 * in its URL and the results in its state. Back and reload can then show the results without
 * playing the games again.
 * @param onOpen - Called whenever a question is shown, including through a link, Back or a reload.
 */
export function useRun(onOpen: (question: Question | null) => void): RunControls {
  const isLive = useApp() !== PRERENDERED;
  const [run, setRun] = useState<Run | null>(null);
  const [badLink, setBadLink] = useState<GuerraError | null>(null);
  const running = useRef<AbortController>(null);

  function show(shown: Run | null): void {
    running.current?.abort();
    setBadLink(null);
    setRun(shown);
    onOpen(shown?.question ?? null);
  }

  function end(ended: Run): void {
    running.current?.abort();
    setRun(ended);
    if (ended.state !== "failed") history.replaceState({ run: ended }, "");
  }

  function start(question: Question): void {
    let latest: Run = { state: "running", question, results: [] };
    show(latest);
    running.current = new AbortController();
    function onProgress(results: readonly Simulation[]): void {
      latest = { ...latest, results };
      setRun(latest);
    }
    simulateAll(question, onProgress, running.current.signal).then(
      () => end({ ...latest, state: "done" }),
      () => end({ state: "failed", question, results: [] }),
    );
  }

  const openEntry = useEffectEvent(() => {
    try {
      const question = readQuestion(location.search);
      const saved: Run | undefined = history.state?.run;
      if (!question || saved) show(saved ?? null);
      else start(question);
    } catch (error) {
      if (!(error instanceof GuerraError)) throw error;
      show(null);
      setBadLink(error);
    }
  });

  useEffect(() => {
    if (!isLive) return;
    const listener = () => openEntry();
    openEntry();
    addEventListener("popstate", listener);
    return () => {
      removeEventListener("popstate", listener);
      running.current?.abort();
    };
  }, [isLive]);

  function ask(question: Question): void {
    const isAskedAgain = isSameQuestion(question, run?.question ?? null);
    if (isAskedAgain && (run?.state === "running" || run?.state === "done")) return;
    const language = new URLSearchParams(location.search).get("lang");
    const address = `?${writeQuestion(question)}${language ? `&lang=${encodeURIComponent(language)}` : ""}`;
    history[isAskedAgain ? "replaceState" : "pushState"]({}, "", address);
    start(question);
  }

  function cancel(): void {
    if (run?.state === "running") end({ ...run, state: "cancelled" });
  }

  return { run, badLink, ask, cancel };
}
