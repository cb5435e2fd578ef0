import type { Bridge } from '@shared/contract'

declare global {
  interface Window {
    readonly bridge: Bridge
  }
}

export const { bridge } = window
