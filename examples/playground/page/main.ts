import { readRun } from '@errand/card'
import { samples } from './samples.ts'

const form = document.forms[0] as HTMLFormElement
const picker = form.sample as HTMLSelectElement
const editor = form.source as HTMLTextAreaElement
const notice = document.querySelector('[role=alert]') as HTMLElement
const card = document.querySelector('errand-card') as HTMLElementTagNameMap['errand-card']

/** The address names the run, so a reload finds it again. */
const runPath = (): string => `/runs/${encodeURIComponent(location.hash.slice(1))}`

let stream: EventSource | undefined

function watch(): void {
  stream?.close()
  notice.textContent = ''
  card.events = []
  if (!location.hash) return
  const opened = new EventSource(`${runPath()}/events`)
  stream = opened
  opened.onmessage = ({ data }) => {
    const batch: { type: string }[] = JSON.parse(data)
    if (!card.events.length) edit(readRun(batch))
    card.events = card.events.concat(batch)
    notice.textContent = ''
    if (batch.some(({ type }) => type === 'code_mode:execution_finished')) opened.close()
  }
  opened.onerror = () => {
    notice.textContent =
      opened.readyState === EventSource.CLOSED
        ? 'That run is no longer kept. Run the script again.'
        : 'The server is not answering.'
  }
}

function edit({ intent, source }: { intent: string; source: string }): void {
  picker.value = intent
  editor.value = source
}

async function post(path: string, body: object): Promise<string | undefined> {
  const response = await fetch(path, { method: 'POST', body: JSON.stringify(body) }).catch(() => undefined)
  const text = (await response?.text()) ?? 'The server is not answering.'
  notice.textContent = response?.ok ? '' : text
  return response?.ok ? text : undefined
}

picker.append(...Object.keys(samples).map((intent) => new Option(intent)), new Option('Your own script', ''))
picker.onchange = () => edit({ intent: picker.value, source: samples[picker.value] ?? editor.value })
editor.value = samples[picker.value] ?? ''
editor.oninput = () => {
  picker.value = ''
}
editor.onkeydown = ({ key, ctrlKey, metaKey }) => {
  if (key === 'Enter' && (ctrlKey || metaKey)) form.requestSubmit()
}
form.onsubmit = async (event) => {
  event.preventDefault()
  const id = await post('/runs', { source: editor.value, intent: picker.value })
  if (id) location.hash = id
}
card.addEventListener('errand-decision', ({ detail }) => post(`${runPath()}/decisions`, detail))
addEventListener('hashchange', watch)
watch()
