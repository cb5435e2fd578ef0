/**
 * Runs in the page, and leaves `window.reader` there: a player who has only the simulated pad, and
 * who notes every word that comes into view. One call does many presses, which keeps a tour quick.
 */
export function installReader() {
  const BUTTONS = { confirm: 0, back: 1, pause: 9, up: 12, down: 13, left: 14, right: 15 }
  /** Chinese and Japanese may break a line after any character. */
  const WORD = /[[\p{L}\p{N}’]--[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]]+|\p{L}/gv
  const MOST_PRESSES = 120
  const MONSTERS = '.stage .breathing, .arena .breathing, .stage .keeper'
  /** The counts, and what a character says of the last action. */
  const ALWAYS_IN_VIEW = 'header .pill, .bubble'

  const scope = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
  const all = (selector) => [...scope().querySelectorAll(selector)]
  const lineage = (element) =>
    element && element !== scope() ? [element, ...lineage(element.parentElement)] : []
  const nameOf = (element) => element.textContent.trim().slice(0, 40) || element.className

  async function press(name) {
    for (const pressed of [true, false]) {
      window.pad.buttons[BUTTONS[name]].pressed = pressed
      await new Promise(requestAnimationFrame)
    }
  }

  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !lineage(element).some((each) => getComputedStyle(each).clipPath === 'inset(50%)')

  function words() {
    const walker = document.createTreeWalker(scope(), NodeFilter.SHOW_TEXT)
    const found = []
    for (let node; (node = walker.nextNode());) {
      const element = node.parentElement
      if (!node.data.trim() || element.closest('.toasts') || !isShown(element)) continue
      for (const { 0: word, index } of node.data.matchAll(WORD)) {
        const range = new Range()
        range.setStart(node, index)
        range.setEnd(node, index + word.length)
        const boxes = [...range.getClientRects()].filter(({ width }) => width > 0)
        if (boxes.length > 0) found.push({ word, node, element, boxes, key: `${index} ${word}` })
      }
    }
    return found
  }

  /** A line's box is taller than its letters, so a fifth of it may be cut at either edge. */
  function isUnclipped(element, { top, bottom, left, right, height }) {
    const spare = Math.min(height / 5, parseFloat(getComputedStyle(element).fontSize) / 3)
    return [...lineage(element), scope()]
      .filter((each) => getComputedStyle(each).overflow !== 'visible')
      .filter((each) => getComputedStyle(each).display !== 'contents')
      .map(clipOf)
      .every(
        (frame) =>
          top + spare >= frame.top &&
          bottom - spare <= frame.bottom &&
          left + 1 >= frame.left &&
          right - 1 <= frame.right,
      )
  }

  function clipOf(element) {
    const { overflow, overflowClipMargin } = getComputedStyle(element)
    const margin = overflow === 'clip' ? parseFloat(overflowClipMargin) || 0 : 0
    const { x, y, width, height } = element.getBoundingClientRect()
    return new DOMRect(x - margin, y - margin, width + 2 * margin, height + 2 * margin)
  }

  /** The panel or button that is painted over an element at a point. */
  function coverAt(element, x, y) {
    const stack = document.elementsFromPoint(x, y)
    const depth = stack.findIndex((each) => each.contains(element))
    return stack
      .slice(0, Math.max(depth, 0))
      .filter((each) => !element.contains(each) && !each.closest('.toasts, .stage'))
      .find((each) => getComputedStyle(each).backgroundColor !== 'rgba(0, 0, 0, 0)')
  }

  const isInView = (element, box) =>
    isUnclipped(element, box) &&
    !coverAt(element, box.left + box.width / 2, box.top + box.height / 2)

  /** A portrait has clear margins, so only its middle counts. */
  function coverOf(monster) {
    const { left, top, width, height } = monster.getBoundingClientRect()
    const points = [0.25, 0.5, 0.75].flatMap((across) =>
      [0.25, 0.5, 0.85].map((down) => [left + width * across, top + height * down]),
    )
    if (points.some(([x, y]) => x < 0 || y < 0 || x > innerWidth || y > innerHeight))
      return 'the edge'
    const cover = points.map(([x, y]) => coverAt(monster, x, y)).find(Boolean)
    return cover && nameOf(cover)
  }

  const position = () => [document.activeElement, ...all('*').map(({ scrollTop }) => scrollTop)]
  /** On the map's Walk button directions steer the trainer, and B leads to the menu. */
  const isWalking = () => document.activeElement.matches('button:has(.walk)')
  const isInLongList = () => document.activeElement.closest('[aria-setsize]')

  /** Presses one way until nothing moves. A list of any length is left sideways. */
  async function* sweep(direction) {
    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const before = position()
      if (isWalking()) await press('back')
      else await press(direction === 'down' && isInLongList() ? 'right' : direction)
      if (position().every((part, place) => part === before[place])) return
      yield
      if (isWalking()) return
    }
  }

  /** Reads the screen with direction presses, and lists what is wrong with it. */
  async function faults() {
    const found = new Set()
    const seen = new Map()
    /** Notes what is in view, and gives the words that have not been yet. */
    function look() {
      for (const monster of all(MONSTERS).filter(isShown)) {
        const cover = coverOf(monster)
        if (cover) found.add(`A monster is covered by: ${cover}`)
      }
      for (const element of all(ALWAYS_IN_VIEW).filter(isShown))
        if (!isInView(element, element.getBoundingClientRect()))
          found.add(`Out of view: ${nameOf(element)}`)
      return words().filter(({ word, node, element, boxes, key }) => {
        if (boxes.some(({ top }) => top > boxes[0].top + boxes[0].height / 2))
          found.add(`Broken word: ${word}`)
        if (!seen.has(node)) seen.set(node, new Set())
        if (!seen.get(node).has(key) && boxes.every((box) => isInView(element, box)))
          seen.get(node).add(key)
        // The cells of a long list are alike, so those that are wholly in view speak for the rest.
        const cell = element.closest('[aria-setsize]')
        return (
          !seen.get(node).has(key) && (!cell || isUnclipped(cell, cell.getBoundingClientRect()))
        )
      })
    }

    // What lets clicks through still hides what is behind it.
    const solid = new CSSStyleSheet()
    solid.replaceSync('* { pointer-events: auto !important }')
    document.adoptedStyleSheets.push(solid)
    let unread = look()
    for (const direction of ['up', 'down', 'up', 'down']) {
      const presses = sweep(direction)
      while (unread.length > 0 && !(await presses.next()).done) unread = look()
    }
    document.adoptedStyleSheets.pop()
    if (unread.length > 0) found.add(`Never in view: ${unread.map(({ word }) => word).join(' ')}`)
    return [...found]
  }

  function directionTo(target) {
    const from = document.activeElement
    const [here, there] = [from, target].map((each) => each.getBoundingClientRect())
    const isLater = from.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING
    const shared = Math.min(here.bottom, there.bottom) - Math.max(here.top, there.top)
    const isLevel = shared > Math.min(here.height, there.height) / 2
    const [ownPane, itsPane] = [from, target].map((each) =>
      each.parentElement.closest('.scrolls, .body, header'),
    )
    const isTogether = ownPane === itsPane || from.closest('.card')?.contains(target)
    const leavesList = isLater && isInLongList() && ownPane !== itsPane
    if (isWalking()) return 'back'
    if (from.matches('[type="radio"]') && from.name === target.name)
      return isLater ? 'right' : 'left'
    if (leavesList) return 'right'
    // Up from the top of a column passes over the column before it.
    if (!isLater && there.right <= here.left && there.top > here.top) return 'left'
    if (isLevel && isTogether && !from.matches('[type="radio"], [type="range"]'))
      return there.left > here.left ? 'right' : 'left'
    return isLater ? 'down' : 'up'
  }

  /** Moves the focus to a control and presses A. */
  async function choose(target) {
    for (let presses = 0; document.activeElement !== target; presses++) {
      if (presses === MOST_PRESSES)
        throw new Error(
          `The pad gets to "${nameOf(document.activeElement)}", not "${nameOf(target)}"`,
        )
      await press(directionTo(target))
    }
    await press('confirm')
  }

  window.reader = { press, choose, faults }
}
