/** Why something was not recorded, in words for the referee. Nothing has changed when one is thrown. */
export class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason)
}
