import { type Action, KEYS } from "@guerra/core";
import { memo, type NamedExoticComponent } from "react";
import { useTexts } from "../i18n/texts";
import { Icon } from "../ui/Icon";
import type { Perform } from "./table";

interface ToolProps {
  action: Action;
  isOpen: boolean;
  isOn?: boolean | undefined;
  perform: Perform;
}

/** An action's button. A closed one keeps its focus, which `disabled` would throw away. */
export const Tool: NamedExoticComponent<ToolProps> = memo(function Tool({
  action,
  isOpen,
  isOn,
  perform,
}: ToolProps) {
  const texts = useTexts();
  const face = action === "autoplay" && isOn ? "pause" : action;
  return (
    <button
      type="button"
      className="tool"
      data-action={action}
      aria-disabled={!isOpen}
      aria-pressed={action === "autoplay" ? undefined : isOn}
      aria-keyshortcuts={action === "play" ? "Space Enter" : KEYS[action]}
      title={`${texts.actionHelp[action]} (${texts.key(action)})`}
      onClick={(event) => perform(action, event)}
    >
      <Icon name={face} />
      <span>{texts.actions[face]}</span>
    </button>
  );
});
