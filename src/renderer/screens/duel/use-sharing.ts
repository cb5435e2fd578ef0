import type { Team } from '@game/duel/team'
import type { Source } from '@shared/contracts/duel'
import { shallowRef } from 'vue'
import { t } from '@shared/translator'
import { bridge } from '@renderer/app/bridge'
import { useMessages } from '@renderer/app/stores/messages'
import type { Shared } from '@renderer/components/challenge/shared'

/** Asks main for a code, for `ShareDialog` to show. */
export function useSharing() {
  const messages = useMessages()
  const shared = shallowRef<Shared>()

  async function shareTeam(source: Source, team: Team): Promise<void> {
    const reply = await bridge.makeTeamCode({ source, members: team.map(({ name }) => name) })
    const card = () => ({ headline: t('codes.card.team'), marks: [], team, charms: [] })
    if (messages.accept(reply)) shared.value = { kind: 'team', code: reply.value, card }
  }

  async function shareDuel(): Promise<void> {
    const reply = await bridge.makeDuelCode()
    if (messages.accept(reply)) shared.value = { kind: 'duel', code: reply.value }
  }

  return { shared, shareTeam, shareDuel }
}
