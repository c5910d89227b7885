import { type Action, KEYS } from "@guerra/core";
import { memo, type NamedExoticComponent } from "react";
import { Icon, type IconName } from "../shared/Icon";
import { useWords } from "../shared/InLanguage";

interface ToolProps {
  action: Action & IconName;
  isOpen: boolean;
  isOn?: boolean;
  perform: (action: Action) => void;
}

/** An action's button. A closed one keeps its focus, which `disabled` would throw away. */
export const Tool: NamedExoticComponent<ToolProps> = memo(function Tool({
  action,
  isOpen,
  isOn,
  perform,
}: ToolProps) {
  const { labels } = useWords();
  const face = action === "autoplay" && isOn ? "pause" : action;
  return (
    <button
      type="button"
      className="tool"
      data-action={action}
      aria-disabled={!isOpen}
      aria-pressed={action === "autoplay" ? undefined : isOn}
      aria-keyshortcuts={action === "play" ? "Space Enter" : KEYS[action]}
      title={`${labels.actionHelp[action]} (${labels.key(action)})`}
      onClick={() => perform(action)}
    >
      <Icon name={face} />
      <span>{labels.actions[face]}</span>
    </button>
  );
});
