import type { AnyStateMachine } from 'xstate'
import type { Advance, Position } from '../engine/machine'
import { advance } from '../engine/machine'
import type { ChartContext, ChartEvent } from '../fight/chart-context'
import type { FightEvent } from '../games/registry'

// XState takes about 10 µs to work out each transition, which would be two thirds of a forecast. But from one position,
// the same answers from the guards always send it the same way. So it works each route out once, and from then on the
// chart's own guards and actions are called in the order that it called them. This holds while every guard and action
// is named in `setup`, and the machine keeps nothing but its position.

type Implementation = (args: { context: ChartContext; event: ChartEvent<FightEvent> }, params: unknown) => unknown

/** What the machine does next: it calls a guard or an action, or it comes to rest. Neither, if that is not yet known. */
interface Route {
  call?: { implementation: Implementation; params: unknown }
  /** By what the call returned. */
  branches: Map<unknown, Route>
  rest?: Position
}

function branchOf(route: Route, outcome: unknown): Route {
  const known = route.branches.get(outcome)
  if (known) return known
  const branch = { branches: new Map() }
  route.branches.set(outcome, branch)
  return branch
}

const byMachine = new WeakMap<AnyStateMachine, Route>()
const byPosition = new WeakMap<Position, Route>()

/** The routes from a position, which branch first by the type of the event. */
function routesFrom(machine: AnyStateMachine, position: Position): Route {
  const known = byPosition.get(position)
  if (known) return known
  const all = byMachine.get(machine) ?? { branches: new Map() }
  const routes = branchOf(all, JSON.stringify(position.value))
  byMachine.set(machine, all)
  byPosition.set(position, routes)
  return routes
}

/** The same as `advance`, and about ten times as quick. */
export const advanceByKnownRoutes: Advance = (machine, from, event, context) => {
  let route = branchOf(routesFrom(machine, from), event.type)
  const outcomes: unknown[] = []
  while (route.call) {
    outcomes.push(route.call.implementation({ context, event }, route.call.params))
    route = branchOf(route, outcomes.at(-1))
  }
  if (route.rest) return route.rest

  // XState starts from the beginning. The calls already made are answered as they were, and the rest are noted.
  const noting =
    (implementation: Implementation): Implementation =>
    (args, params) => {
      if (outcomes.length > 0) return outcomes.shift()
      route.call = { implementation, params }
      const outcome = implementation(args, params)
      route = branchOf(route, outcome)
      return outcome
    }
  // XState's own guards, such as `stateIn`, have a `check`, and read only the position.
  const noted = (all: object): Record<string, Implementation> =>
    Object.fromEntries(Object.entries(all).map(([name, each]) => [name, 'check' in each ? each : noting(each)]))
  const { guards, actions } = machine.implementations
  const rest = advance(machine.provide({ guards: noted(guards), actions: noted(actions) }), from, event, context)
  route.rest = rest
  return rest
}
