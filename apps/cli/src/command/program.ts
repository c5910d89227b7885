import { describeRules } from "@guerra/core";
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { printable } from "../ascii.js";
import { languageOfArguments } from "../environment.js";
import type { Words } from "../words/words.js";
import { wordsFor } from "../words/wordsFor.js";
import { dealOf, type Flags, languageOf } from "./flags.js";
import { play, resume } from "./play.js";
import { UsageError } from "./usageError.js";

type FlagList = readonly (readonly [syntax: string, help: keyof Words["help"]["flags"]])[];

const RULES: FlagList = [
  ["--rules <preset>", "rules"],
  ["--battles <N|all>", "battles"],
  ["--ace <order>", "ace"],
  ["--winnings <where>", "winnings"],
  ["--face-down <N>", "faceDown"],
  ["--pickup <order>", "pickup"],
  ["--short-tie <rule>", "shortTie"],
];
const LANGUAGE: FlagList = [["--lang <language>", "lang"]];
const OUTPUT: FlagList = [
  ...LANGUAGE,
  ["--auto", "auto"],
  ["--speed <1..4>", "speed"],
  ["--plain", "plain"],
  ["--json", "json"],
];
const PLAY: FlagList = [
  ...RULES,
  ["--seed <N>", "seed"],
  ["--deal <file>", "deal"],
  ["--name-a <name>", "nameA"],
  ["--name-b <name>", "nameB"],
  ...OUTPUT,
  ["--save <file>", "save"],
];
const SIMULATE: FlagList = [
  ["--games <N>", "games"],
  ["--seed <first>", "firstSeed"],
  ["--workers <N>", "workers"],
  ["--deal <file>", "deal"],
  ["--json", "report"],
  ["--csv", "csv"],
  ...RULES,
  ...LANGUAGE,
];

export async function runProgram(argv: readonly string[]): Promise<void> {
  const words = wordsFor(languageOfArguments(argv));
  try {
    await programIn(words).parseAsync(argv, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw new UsageError(reword(error, words));
  }
}

function programIn({ help, errors }: Words): Command {
  const program = new Command("guerra")
    .description(help.commands.guerra)
    .version(manifest.version, "-V, --version", help.flags.version)
    .helpOption("-h, --help", help.flags.help)
    .helpCommand("help [command]", help.flags.help)
    .configureHelp({ styleTitle: (title) => help.titles[title] ?? title })
    .configureOutput({
      outputError: () => {},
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
    for (const [syntax, key] of flags) command.option(syntax, help.flags[key]);
    return command.action(async () => {
      // A flag typed before the command counts too, unless the command has no use for it.
      const stray = program.options.find(
        (option) =>
          option.attributeName() in program.opts() &&
          !command.options.some(({ long }) => long === option.long),
      );
      if (stray) throw new UsageError(errors.unknownOption(`--${stray.name()}`, undefined));
      await run(command.optsWithGlobals(), command.args[0]);
    });
  }
  const subcommand = (name: keyof typeof help.commands) =>
    program.command(name).description(help.commands[name]);

  define(subcommand("play"), PLAY, play);
  define(subcommand("resume").argument("[file]"), OUTPUT, resume);
  define(subcommand("rules"), [...RULES, ...LANGUAGE], (flags) => {
    const lines = describeRules(dealOf(flags).rules, { language: languageOf(flags) });
    process.stdout.write(printable(`${lines.join("\n")}\n`));
  });
  define(subcommand("simulate"), SIMULATE, async (flags) =>
    (await import("../simulate/simulate.js")).simulate(flags),
  );
  return define(program, PLAY, play);
}

/** Commander's own messages are in English only, and can take two lines. */
function reword({ code, message }: CommanderError, { errors }: Words): string {
  const flag = /'(-[^ ']*)/.exec(message)?.[1] ?? "";
  if (code === "commander.optionMissingArgument") return errors.missingValue(flag);
  if (code !== "commander.unknownOption") return errors.extraWords;
  return errors.unknownOption(flag, /Did you mean (?:one of )?(.+)\?/.exec(message)?.[1]);
}
