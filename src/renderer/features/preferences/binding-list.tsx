// A list of controls, each with its keys or its gamepad buttons, to add to and take from.

import type { ComponentChild, ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { type Bindings, bindKey, findControlByName, unbindKeys } from '../../../shared/games/bindings'
import { say } from '../../../shared/i18n/say'
import { Icon } from '../../ui/parts'

/** What was pressed: first the name to bind, and then any other that it may be bound under already. */
type Pressed = readonly [name: string, ...aliases: string[]]

export interface Device {
  readonly kind: 'keys' | 'pad'
  getLabel(name: string): string
  renderCap(name: string): ComponentChild
  /** Takes the device's presses until the function that it gives is called. */
  capture(take: (pressed: Pressed) => void, refuse: (why: string) => void): () => void
}

interface Props {
  readonly device: Device
  readonly controls: readonly (readonly [control: string, label: string])[]
  readonly bindings: Bindings
  readonly onChange: (bindings: Bindings) => void
  /** Stands below the list for as long as it holds. */
  readonly warning?: string
  readonly children: ComponentChildren
}

interface Step {
  readonly asking?: string
  readonly message?: string
  /** A binding that waits for the player's word. */
  readonly offer?: { readonly control: string; readonly pressed: Pressed }
}

export function BindingList({ device, controls, bindings, onChange, warning, children }: Props): VNode {
  const [{ asking, message, offer }, setStep] = useState<Step>({})
  const { kind } = device
  const labels = new Map(controls)
  const change = (changed: Bindings): void => {
    setStep({})
    onChange(changed)
  }

  useLayoutEffect(() => {
    if (!asking) return undefined
    const take = (pressed: Pressed): void => {
      const owner = pressed.map((name) => findControlByName(bindings, name)).find(Boolean)
      if (!owner || owner === asking) return change(bindKey(bindings, asking, pressed))
      const clash = say('keys.clash', { key: device.getLabel(pressed[0]), control: labels.get(owner) ?? owner })
      setStep({ message: clash, offer: { control: asking, pressed } })
    }
    const cancel = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return
      event.preventDefault()
      event.stopImmediatePropagation()
      setStep(kind === 'keys' ? { message: say('keys.escape'), offer: { control: asking, pressed: ['Escape'] } } : {})
    }
    window.addEventListener('keydown', cancel, true)
    const stopCapturing = device.capture(take, (why) => setStep({ asking, message: why }))
    return () => {
      stopCapturing()
      window.removeEventListener('keydown', cancel, true)
    }
  }, [asking, bindings])

  return (
    <>
      <div class="body">
        {children}
        <ul class="key-list editable">
          {controls.map(([control, label]) => (
            <li>
              <span>{label}</span>
              {bindings[control]?.map((name) => (
                <button
                  type="button"
                  title={say('keys.remove')}
                  aria-label={say('keys.removeFrom', { key: device.getLabel(name), control: label })}
                  onClick={() => change(unbindKeys(bindings, [name]))}
                >
                  {device.renderCap(name)}
                </button>
              ))}
              <button
                key="add"
                type="button"
                class={`button square small ${asking === control ? 'primary' : 'quiet'}`}
                aria-label={say(`${kind}.addTo`, { control: label })}
                title={say(`${kind}.add`)}
                onClick={() =>
                  setStep(
                    asking === control ? {} : { asking: control, message: say(`${kind}.ask`, { control: label }) },
                  )
                }
              >
                <Icon name="plus" />
              </button>
            </li>
          ))}
        </ul>
      </div>
      <div class="panel-foot">
        <p role="status" class={message ? '' : warning ? 'refusal' : 'soft'}>
          {message ?? (warning || say(`${kind}.advice`))}
        </p>
        {offer && (
          <button
            type="button"
            class="button small primary"
            onClick={() => change(bindKey(bindings, offer.control, offer.pressed))}
          >
            {say('keys.useFor', { control: labels.get(offer.control)! })}
          </button>
        )}
      </div>
    </>
  )
}
