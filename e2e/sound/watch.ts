/** Counts what the live sound keeps running, by wrapping the browser's own functions. */
function watch() {
  const contexts: AudioContext[] = []
  const timers = new Set<number | undefined>()
  const sources = new Set<AudioScheduledSourceNode>()
  let started = 0

  window.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options)
      contexts.push(this)
    }
  }

  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    override start(when?: number): void {
      started++
      sources.add(this)
      super.start(when)
    }

    override disconnect(): void {
      sources.delete(this)
      super.disconnect()
    }
  }

  const { setTimeout, setInterval, clearTimeout } = window
  const clear = (id?: number): void => {
    timers.delete(id)
    clearTimeout(id)
  }
  const remember = (id: number): number => {
    timers.add(id)
    return id
  }
  Object.assign(window, {
    clearTimeout: clear,
    clearInterval: clear,
    setInterval: (run: () => void, delay: number) => remember(setInterval(run, delay)),
    setTimeout: (run: () => void, delay: number) => {
      const id = setTimeout(() => {
        timers.delete(id)
        run()
      }, delay)
      return remember(id)
    },
  })

  return () => ({
    contexts: contexts.map(({ state }) => state),
    timers: timers.size,
    pluggedIn: sources.size,
    started,
  })
}

export const running = watch()
