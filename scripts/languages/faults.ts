import {
  PLACEHOLDER,
  type Language,
  type Message,
  type Messages,
  type Plural,
} from '../../src/shared/locales/language.ts'

const EXACT_FORMS = ['none', 'single']
const PLURAL_FIELDS = ['by', 'zero', 'one', 'two', 'few', 'many', 'other', ...EXACT_FORMS]
/** Enough to meet every form that a count in this game can take. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count)

const isMessage = (entry: Message | Messages): entry is Message =>
  typeof entry === 'string' || ('one' in entry && 'other' in entry)

/** The English messages by their keys. */
export const entriesOf = (messages: Messages, parent = ''): [string, Message][] =>
  Object.entries(messages).flatMap(([name, entry]) =>
    isMessage(entry) ? [[parent + name, entry]] : entriesOf(entry, `${parent}${name}.`),
  )

const placeholdersIn = (text: string): string[] => text.match(PLACEHOLDER) ?? []

function textFaults(text: unknown, needed: string[], allowed: string[]): string[] {
  if (typeof text !== 'string' || text.trim() === '') return ['has no text']
  const present = placeholdersIn(text)
  return [
    ...needed.filter((each) => !present.includes(each)).map((each) => `lacks ${each}`),
    ...present.filter((each) => !allowed.includes(each)).map((each) => `has an unknown ${each}`),
    ...(/[{}]/.test(text.replace(PLACEHOLDER, '')) ? ['has a stray brace'] : []),
  ]
}

/** Each form that a plural needs, with the counts that reach it. */
function formsNeeded(plural: Plural, rules: Intl.PluralRules): Map<string, number[]> {
  const forms = new Map<string, number[]>([['other', []]])
  for (const count of COUNTS) {
    const exact = EXACT_FORMS[count]
    const form = exact && exact in plural ? exact : rules.select(count)
    forms.set(form, [...(forms.get(form) ?? []), count])
  }
  return forms
}

function messageFaults(original: Message, message: Message, rules: Intl.PluralRules): string[] {
  const source: Plural = typeof original === 'string' ? { other: original } : original
  const plural: Plural = typeof message === 'string' ? { other: message } : message
  const usual = placeholdersIn(source.other)
  const allowed = Object.values(source).flatMap(placeholdersIn)
  if (typeof original === 'string' && typeof message === 'string')
    return textFaults(message, usual, allowed)

  const counter = `{${plural.by ?? 'count'}}`
  const forms = formsNeeded(plural, rules)
  const strays = Object.keys(plural).filter((field) => !PLURAL_FIELDS.includes(field))
  const isCounted =
    usual.includes(counter) || (typeof original !== 'string' && plural.by === source.by)
  const isPlural = typeof message !== 'string'
  return [
    ...strays.map((field) => `has an unknown form "${field}"`),
    ...(isPlural && !isCounted ? [`is chosen by ${counter}, which it is not given`] : []),
    ...(source.none && !plural.none ? ['lacks the form "none"'] : []),
    ...[...forms].flatMap(([form, counts]) => {
      if (!(form in plural)) return [`lacks the form "${form}"`]
      const model = counts.length === 1 && [source.none, source.one][counts[0] ?? NaN]
      const needed = (model ? placeholdersIn(model) : usual).filter(
        // A form for one number alone may say that number in words.
        (each) => each !== counter || counts.length !== 1,
      )
      const faults = textFaults(plural[form as keyof Plural], needed, [...allowed, counter])
      return faults.map((fault) => `${fault} in the form "${form}"`)
    }),
  ]
}

/** How a language departs from English in its keys, placeholders and plural forms. */
export function faultsOf(language: Language, english: Messages): string[] {
  const rules = new Intl.PluralRules(language.locale)
  const compare = (originals: Messages, messages: Messages, parent: string): string[] =>
    Object.keys({ ...originals, ...messages }).flatMap((name) => {
      const key = parent + name
      const [original, entry] = [originals[name], messages[name]]
      if (entry === undefined) return [`${key} is missing.`]
      if (original === undefined) return [`${key} is not a key of English.`]
      if (isMessage(original))
        return messageFaults(original, entry as Message, rules).map((fault) => `${key} ${fault}.`)
      if (typeof entry === 'string') return [`${key} is a group of messages in English.`]
      return compare(original, entry as Messages, `${key}.`)
    })
  return compare(english, language.messages, '')
}

const MENUS = ['game', 'edit', 'view', 'window', 'help']

/** Each of the window's menus needs an Alt key of its own. */
export function menuFaultsOf({ messages }: Language): string[] {
  const keys = MENUS.map((menu) =>
    /&(.)/.exec(String((messages.menu as Messages | undefined)?.[menu]))?.[1]?.toUpperCase(),
  )
  return MENUS.flatMap((menu, place) => {
    const first = keys.indexOf(keys[place])
    if (!keys[place]) return [`menu.${menu} lacks an & before its Alt key.`]
    return first < place ? [`menu.${menu} has the same Alt key as menu.${MENUS[first]}.`] : []
  })
}
