import * as v from 'valibot'

/** Where a fight's round can rest between one tap and the next. */
export const STAGES = ['setup', 'initiative', 'acting', 'ended'] as const
export type Stage = (typeof STAGES)[number]

/** What an action is waiting to be told. Each game narrows `name` and `about` to a union of its own. */
export const Question = v.object({
  name: v.string(),
  /** Whoever is acting comes first. Removing any of them leaves the question. */
  involves: v.array(v.string()),
  about: v.optional(v.unknown(), null),
})
export type Question = v.InferOutput<typeof Question>

/**
 * Where a fight's statechart went in one entry. A part that it did not move is absent, and a question that closed is
 * null. Only changes are kept, so that an aside made during a question does not bring it back once it is undone.
 */
export const PhaseChange = v.object({ stage: v.optional(v.picklist(STAGES)), question: v.nullish(Question) })
export type PhaseChange = v.InferOutput<typeof PhaseChange>
