import type { QuestionStep } from '../games/registry'

const IF_LEFT: Record<QuestionStep, string> = {
  shield: 'the shield is kept',
  damage: 'no damage is dealt',
  fate: 'the blow kills',
  hits: 'the rest miss',
  rout: 'they run',
  dice: 'Sunder rolls the dice',
  keep: 'the best die is kept',
  crit: 'Sunder rolls the crit',
  counter: 'there is no Counter',
  quality: 'Sunder rolls its quality',
  name: 'nobody is named yet',
  wound: 'the wound’s place is unknown',
  nerve: 'they rout',
}

const isStep = (question: string): question is QuestionStep => question in IF_LEFT

/** What comes of leaving a question, in a few words. */
export const ifLeftText = (question: string): string => (isStep(question) ? IF_LEFT[question] : 'it is settled')
