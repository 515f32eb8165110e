import { createUniqueId, For, type JSX, Show } from 'solid-js'
import { AUTHORS, type HouseRule, houseRule, houseRulesFor } from '../../rules/house-rules'
import { choicesOf, presetOf, presetsFor } from '../../rules/presets'
import type { HouseRuleKey } from '../../rules/setting-names'
import type { Settings } from '../../rules/settings'
import { Choices } from '../kit/choices'
import { Check } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { Section } from '../kit/Screen'

interface Props {
  settings: Settings
  subtitle: string
  onChange(settings: Partial<Settings>): void
}

function Rule(props: Props & { key: HouseRuleKey }): JSX.Element {
  const rule: HouseRule<unknown> = houseRule(props.key)
  const name = createUniqueId()
  const set = (value: unknown): void => props.onChange({ [props.key]: value })
  return (
    <Show
      when={rule.choices}
      fallback={
        <div class="card">
          <Check checked={props.settings[props.key] === true} onChange={set}>
            <strong>{rule.label}</strong>
            <small>
              {rule.explains} <i>{AUTHORS[rule.whose]}.</i>
            </small>
          </Check>
        </div>
      }
    >
      <fieldset class="card stack tight" aria-label={rule.label}>
        <strong>{rule.label}</strong>
        <p class="muted">
          {rule.explains} <i>{AUTHORS[rule.whose]}.</i>
        </p>
        <For each={rule.choices}>
          {({ value, label, explains, whose }) => (
            <label class="check">
              <input
                type="radio"
                name={name}
                checked={(props.settings[props.key] ?? rule.choices?.[0]?.value) === value}
                onChange={() => set(value)}
              />
              <span>
                {label}
                <small>
                  {explains} <i>{whose && `${AUTHORS[whose]}.`}</i>
                </small>
              </span>
            </label>
          )}
        </For>
      </fieldset>
    </Show>
  )
}

export default function HouseRules(props: Props): JSX.Element {
  return (
    <Dialog tall title="House rules" subtitle={props.subtitle}>
      <Section title={`Preset: ${presetOf(props.settings) ?? 'your own mix'}`}>
        <Choices
          label="Preset"
          options={presetsFor(props.settings).map((name) => [name, name] as const)}
          value={presetOf(props.settings)}
          onChange={(name) => name && props.onChange(choicesOf(name))}
        />
      </Section>
      <For each={houseRulesFor(props.settings)}>{(key) => <Rule {...props} key={key} />}</For>
    </Dialog>
  )
}
