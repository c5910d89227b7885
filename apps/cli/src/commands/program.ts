import { describeRules } from "@guerra/core";
import {
  DECK_SIZES,
  KEPT_RANKS,
  LANGUAGES,
  RULE_CHOICES,
  RULE_PARAMETERS,
  type SetupKey,
} from "@guerra/core/frontend";
import { Command, CommanderError, Help } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { COMMAND, IS_NPM_START } from "../i18n/command.js";
import { type Texts, textsFor } from "../i18n/texts.js";
import { printable } from "../platform/ascii.js";
import { languageFromArguments } from "../platform/environment.js";
import { flagFor } from "../platform/shell.js";
import { UsageError } from "./failure.js";
import { chooseLanguage, type Flags, parseDeal } from "./flags.js";
import { play, resume } from "./play.js";

type FlagList = readonly (readonly [
  syntax: string,
  help: keyof Texts["help"]["flags"],
  values?: readonly (string | number)[] | undefined,
])[];

const VALUES: Partial<Record<SetupKey, readonly (string | number)[]>> = {
  ...RULE_CHOICES,
  rules: RULE_CHOICES.preset,
};
const RULES: FlagList = RULE_PARAMETERS.map((key) => [
  `${flagFor(key)} <${VALUES[key] ? "value" : "N|all"}>`,
  key,
  VALUES[key],
]);
const DECK: FlagList = [["--deck <N>", "deck", DECK_SIZES]];
const CARDS: FlagList = [...DECK, ["--ranks <value>", "ranks", KEPT_RANKS]];
const DEAL: FlagList = [...RULES, ...CARDS, ["--seed <N>", "seed"], ["--deal <file>", "deal"]];
const LANGUAGE: FlagList = [["--lang <language>", "lang", LANGUAGES]];
const OUTPUT: FlagList = [
  ...LANGUAGE,
  ["--auto", "auto"],
  ["--speed <1..4>", "speed"],
  ["--who-won", "whoWon"],
  ["--plain", "plain"],
  ["--json", "json"],
];
const PLAY: FlagList = [
  ...DEAL,
  ["--name-a <name>", "nameA"],
  ["--name-b <name>", "nameB"],
  ...OUTPUT,
  ["--save <file>", "save"],
];
const SEAT: FlagList = [
  ["--name <name>", "nameA"],
  ...LANGUAGE,
  ["--plain", "plain"],
  ["--json", "json"],
];
const SIMULATE: FlagList = [
  ["--games <N>", "games"],
  ["--seed <first>", "firstSeed"],
  ["--workers <N>", "workers"],
  ["--deal <file>", "deal"],
  ["--json", "report"],
  ["--csv", "csv"],
  ["--separator <value>", "separator", ["comma", "semicolon"]],
  ...RULES,
  ...DECK,
  ...LANGUAGE,
];

const CHECK: FlagList = [
  ["--match <regex>", "match"],
  ["--json", "report"],
  ...RULES,
  ...DECK,
  ...LANGUAGE,
];

export async function runProgram(argv: readonly string[]): Promise<void> {
  const texts = textsFor(languageFromArguments(argv));
  const program = createProgram(texts);
  rejectFlagAsValue(argv, program, texts);
  try {
    await program.parseAsync(argv, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const message = reword(error, program, argv, texts);
    // npm swallows a flag that is typed before `--`, and passes on only its value.
    const mayBeValue = IS_NPM_START && error.code === "commander.excessArguments";
    throw new UsageError(mayBeValue ? `${message} ${texts.errors.flagsAfterDashes}` : message);
  }
}

function createProgram({ help, errors }: Texts): Command {
  const english = new Help();
  const translated = (syntax: string) =>
    syntax.replace(/(?<=[<[])\w+(?=[>\]])/g, (word) => help.words[word] ?? word);
  const program = new Command(COMMAND)
    .description(help.commands.guerra)
    .version(manifest.version, "-V, --version", help.flags.version)
    .helpOption("-h, --help", help.flags.help)
    .helpCommand("help [command]", help.flags.help)
    .configureHelp({
      styleTitle: (title) => help.words[title] ?? title,
      commandUsage: (command) => translated(english.commandUsage(command)),
      subcommandTerm: (command) => translated(english.subcommandTerm(command)),
      optionTerm: (option) => translated(option.flags),
    })
    .configureOutput({
      // Silence commander's errors: `runProgram` reports them in one translated line.
      writeErr: () => {},
      writeOut: (text) => process.stdout.write(printable(text)),
    })
    .addHelpText("after", `\n${help.examples}`)
    .enablePositionalOptions()
    .exitOverride();

  function define(
    command: Command,
    flags: FlagList,
    run: (flags: Flags, file?: string) => unknown,
  ) {
    for (const [syntax, key, values] of flags) {
      const listed = values
        ? `: ${values.slice(0, -1).join(", ")} ${help.or} ${values.at(-1)}`
        : "";
      command.option(syntax, help.flags[key] + listed);
    }
    return command.action(async () => {
      // Flags before the subcommand also apply, so reject any that the subcommand does not support.
      const unsupported = program.options.find(
        (option) =>
          option.attributeName() in program.opts() &&
          !command.options.some(({ long }) => long === option.long),
      );
      if (unsupported)
        throw new UsageError(errors.unknownOption(`--${unsupported.name()}`, undefined));
      await run(command.optsWithGlobals(), command.args[0]);
    });
  }
  const subcommand = (name: keyof typeof help.commands) =>
    program.command(name).description(help.commands[name]);

  define(subcommand("play"), PLAY, play);
  define(subcommand("resume").argument("[file]"), [["--game <id>", "game"], ...OUTPUT], resume);
  define(subcommand("invite").argument("[address]"), [...DEAL, ...SEAT], async (flags, address) =>
    (await import("./remote.js")).invite(flags, address),
  );
  define(
    subcommand("join").argument("[link]").usage("[options] <link>"),
    SEAT,
    async (flags, link) => (await import("./remote.js")).join(flags, link),
  );
  define(subcommand("rules"), [...RULES, ...CARDS, ...LANGUAGE], (flags) => {
    const { rules, deck, ranks } = parseDeal(flags);
    const lines = describeRules(rules, { language: chooseLanguage(flags), deck, ranks });
    process.stdout.write(printable(`${lines.join("\n")}\n`));
  });
  define(subcommand("simulate"), SIMULATE, async (flags) =>
    (await import("./simulate.js")).simulate(flags),
  );
  define(subcommand("check").argument("[file]"), CHECK, async (flags, file) =>
    (await import("./check.js")).check(flags, file),
  ).addHelpText("after", `\n${help.aboutCheck}`);
  return define(program, PLAY, play);
}

/** Commander takes any next word as a value, so `--save --json` would save to a file "--json". */
function rejectFlagAsValue(argv: readonly string[], program: Command, { errors }: Texts): void {
  const options = [program, ...program.commands].flatMap((command) => command.options);
  const bare = argv.find(
    (word, at) =>
      options.some(({ long, required }) => long === word && required) &&
      /^(--.|-[hV]$)/.test(argv[at + 1] ?? ""),
  );
  if (bare) throw new UsageError(errors.missingValue(bare));
}

/** Commander's own messages are in English only, and can take two lines. */
function reword(
  { code, message }: CommanderError,
  program: Command,
  argv: readonly string[],
  { errors }: Texts,
): string {
  const commands = program.commands.map((command) => command.name());
  if (code === "commander.help") return errors.unknownCommand(program.args[1] ?? "", commands);
  const flag = /'(-[^ ']*)/.exec(message)?.[1] ?? "";
  if (code === "commander.optionMissingArgument") return errors.missingValue(flag);
  const [first = ""] = program.args;
  if (code === "commander.excessArguments" && first === argv[0] && !commands.includes(first))
    return errors.unknownCommand(first, commands);
  if (code !== "commander.unknownOption") return errors.extraWords;
  return errors.unknownOption(flag, /Did you mean (?:one of )?(.+)\?/.exec(message)?.[1]);
}
