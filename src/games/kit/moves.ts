import * as v from 'valibot'

// What a player can do, as plain data. A player's screen draws it, and sends back only the numbers that were entered.

const text = v.optional(v.string())

const Key = v.object({ text: v.string(), hint: text })

/** One thing to enter. Its answer is a die's face, an amount, or the place of a choice, from 0. */
export const Prompt = v.variant('kind', [
  v.object({
    kind: v.literal('die'),
    label: v.string(),
    sides: v.number(),
    /** The lowest face that succeeds. */
    goodFrom: v.optional(v.number()),
    /** What each face would mean, from 1. */
    hints: v.optional(v.array(v.string())),
    /** Takes the place of the hint on the face that the die before this one shows. */
    onMatch: text,
  }),
  /** One that has words for `ifLeft` may be left unanswered. It is then its move's last. */
  v.object({ kind: v.literal('amount'), label: v.string(), ifLeft: text }),
  v.object({ kind: v.literal('choice'), label: v.string(), keys: v.array(Key) }),
])
export type Prompt = v.InferOutput<typeof Prompt>

export const Move = v.object({
  /** No two of the moves that are offered together have the same. */
  key: v.string(),
  name: v.string(),
  /** What the referee is told that it is, where the name is put to the player. */
  deed: text,
  /** Tells apart moves of one name, such as attacks with different weapons. The first is the usual one. */
  variant: text,
  /** Why the rules would not have it. */
  closed: text,
  shout: text,
  figure: v.optional(v.object({ value: v.string(), text: v.string(), working: text })),
  stakes: v.optional(v.array(v.object({ chance: v.string(), text: v.string(), price: text, isBad: v.boolean() }))),
  note: text,
  prompts: v.array(Prompt),
  /** Sunder will roll its dice, if it is sent with no answers. */
  canBeRolled: v.optional(v.boolean()),
  /** The label of a few words that the player types. */
  asksWords: text,
})
export type Move = v.InferOutput<typeof Move>

/** A move, and the command that a player's answers make of it. There are no answers if Sunder is to roll. */
export interface Playable<Command> extends Move {
  command(answers: readonly number[], words?: string): Command
  /** What is odd about these answers, which the referee should see before they are played. */
  doubtAbout?(answers: readonly number[]): string | undefined
}

export const choice = (label: string, ...keys: [text: string, hint?: string][]): Prompt => ({
  kind: 'choice',
  label,
  keys: keys.map(([words, hint]) => ({ text: words, hint })),
})

/** A move that takes one tap, and no dice. */
export const oneTap = <Command>(key: string, name: string, command: Command): Playable<Command> => ({
  key,
  name,
  prompts: [],
  command: () => command,
})

function fits(prompt: Prompt, answer: number | undefined): boolean {
  if (answer === undefined) return prompt.kind === 'amount' && !!prompt.ifLeft
  if (prompt.kind === 'die') return answer >= 1 && answer <= prompt.sides
  return answer >= 0 && (prompt.kind === 'amount' || answer < prompt.keys.length)
}

export const answersFit = ({ prompts, canBeRolled }: Move, answers: readonly number[]): boolean =>
  (answers.length === 0 && !!canBeRolled) ||
  (answers.length <= prompts.length && prompts.every((prompt, place) => fits(prompt, answers[place])))
