<script setup lang="ts">
import { shownName, type Card } from '@game/duel/cards'
import { roomIn, seatToPick } from '@game/duel/picking'
import { SEATS, type Pair, type Seat } from '@game/duel/position'
import { hasSpecies, rankTotal, spareHealth, TEAM_CAP, teamSize, type Team } from '@game/duel/team'
import type { TwistId } from '@game/duel/twists/twists'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import type { Form } from '@renderer/art/creatures/portrait'
import { sound } from '@renderer/audio/sound'
import { usePadTurns } from '@renderer/input/gamepad'
import DuelCard from './DuelCard.vue'
import PoolBrowser from './PoolBrowser.vue'
import PoolTile from './PoolTile.vue'
import TeamBench from './TeamBench.vue'
import { paragraph } from './terms'

const {
  pool,
  teams,
  names,
  drafting,
  cap = TEAM_CAP,
  twists = [],
  spare,
  ranksOf,
} = defineProps<{
  pool: readonly Card[]
  teams: Pair<Team>
  /** Of the two sides. */
  names: Pair<string>
  /** Two people pick in turn. Otherwise seat 1's team is given. */
  drafting?: boolean
  cap?: number
  /** Seat 1's. */
  twists?: readonly TwistId[]
  /** What each member of a side adds to its health, where its unspent ranks don't decide that. */
  spare?: Pair<number | undefined>
  /** A monster of seat 0 at each rank that it may take. */
  ranksOf?: (card: Card) => readonly Card[]
  /** How a monster of the pool is drawn. */
  formOf?: (card: Card) => Form
}>()
const emit = defineEmits<{
  change: [seat: Seat, team: Team]
  /** A pick has filled the last place. */
  filled: []
}>()
defineSlots<{
  tools(bench: { seat: Seat }): unknown
  /** Between the teams. */
  default(): unknown
}>()

const messages = useMessages()
const size = computed(() => teamSize(pool, cap))
const turn = computed(() => {
  if (drafting) return seatToPick(teams, size.value)
  return teams[0].length < size.value ? 0 : undefined
})
/** The seat whose choices the pool shows. */
const seat = computed(() => turn.value ?? 0)
const team = computed(() => teams[seat.value])
const room = computed(() => roomIn(team.value, pool, cap))
const isEditable = (at: Seat): boolean => drafting || at === 0
/** A given opponent is read first, as the team is picked to answer it. */
const readingOrder = computed(() => (drafting ? SEATS : SEATS.toReversed()))
const opponentsOf = (own: Seat): Team => teams[own === 0 ? 1 : 0]

const looked = shallowRef<{ card: Card; inTeamOf?: Seat }>()
const shown = computed(() => looked.value ?? { card: pool[0], inTeamOf: undefined })

const prompt = computed(() => {
  if (turn.value === undefined) return t('duelSetup.prompt.ready')
  if (drafting) return t('duelSetup.prompt.turn', { name: names[turn.value] })
  return t('duelSetup.prompt.pick', { count: size.value - team.value.length })
})

function obstacleTo(card: Card): string | undefined {
  if (hasSpecies(team.value, card))
    return drafting ? t('duelSetup.obstacles.picked', { name: card.name }) : undefined
  if (card.rank <= room.value) return undefined
  if (room.value === 0) return t('duelSetup.obstacles.full')
  const isOverCap = rankTotal(team.value) + card.rank > cap
  const values = { rank: card.rank, cap, room: room.value }
  return t(isOverCap ? 'duelSetup.obstacles.overCap' : 'duelSetup.obstacles.crowding', values)
}

/** A full team is plain to see, so only a refused press says so. */
const obstacle = computed(() => {
  const { card, inTeamOf } = shown.value
  return card && room.value > 0 && inTeamOf === undefined ? obstacleTo(card) : undefined
})

function change(at: Seat, changed: Team, news: string): void {
  emit('change', at, changed)
  const total = t('duelSetup.team.total', { total: rankTotal(changed), cap })
  messages.announce(paragraph(news, total))
}

function remove(at: Seat, card: Card): void {
  const rest = teams[at].filter(({ name }) => name !== card.name)
  sound.play('back')
  change(at, rest, t('duelSetup.team.left', { name: shownName(card) }))
}

function advance(at: Seat, place: number): void {
  const pair = teams[at].slice(place - 1, place + 1).reverse()
  emit('change', at, teams[at].toSpliced(place - 1, 2, ...pair))
  messages.announce(t('duelSetup.team.moved', { name: pair[0] && shownName(pair[0]), place }))
}

function refuse(reason: string): void {
  sound.play('refuse')
  messages.toast(reason, 'problem')
}

function changeRank(place: number, card: Card): void {
  if (card.rank > roomIn(teams[0].toSpliced(place, 1), pool, cap))
    return refuse(t('duelSetup.obstacles.noRoomToRaise', { rank: card.rank, cap }))
  looked.value = { card, inTeamOf: 0 }
  change(
    0,
    teams[0].with(place, card),
    t('duelSetup.team.ranked', { ...card, name: shownName(card) }),
  )
}

function pick(card: Card): void {
  const reason = obstacleTo(card)
  if (reason) return refuse(reason)
  if (hasSpecies(team.value, card)) return remove(seat.value, card)
  const isLast =
    team.value.length + 1 === size.value &&
    (!drafting || opponentsOf(seat.value).length === size.value)
  sound.cry(card)
  change(seat.value, [...team.value, card], t('duelSetup.team.joined', { name: shownName(card) }))
  if (isLast) emit('filled')
}

usePadTurns(() => (drafting ? (turn.value ?? null) : null))

const page = useTemplateRef('page')
// Another monster's card is read from its top.
watch(
  () => shown.value.card?.name,
  () => page.value?.scrollTo(0, 0),
)
</script>

<template>
  <div class="builder">
    <div class="line-up">
      <TeamBench
        v-for="each in readingOrder"
        :key="each"
        :class="`seat-${each}`"
        :name="names[each]"
        :team="teams[each]"
        :size="isEditable(each) ? size : teams[each].length"
        :opponents="opponentsOf(each)"
        :editable="isEditable(each)"
        :cap="cap"
        :spare="spare?.[each] ?? spareHealth(teams[each], cap)"
        :twists="each === 1 ? twists : []"
        :ranks-of="each === 0 ? ranksOf : undefined"
        :form-of="each === 0 ? formOf : undefined"
        :picking="turn === each"
        @rank="changeRank"
        @show="(card) => (looked = { card, inTeamOf: each })"
        @press="(card) => (isEditable(each) ? remove(each, card) : sound.cry(card))"
        @advance="(place) => advance(each, place)"
      >
        <slot name="tools" :seat="each" />
      </TeamBench>
      <div class="stack between">
        <p class="pill" role="status">{{ prompt }}</p>
        <slot />
      </div>
    </div>
    <div class="panel book">
      <!-- Before the list, or going down would pass a short list by for the card beside it. -->
      <section
        v-if="shown.card"
        ref="page"
        class="scrolls stack page"
        tabindex="0"
        :aria-label="t('duelSetup.card.heading')"
      >
        <DuelCard
          :card="shown.card"
          :portrait="shown.inTeamOf === 1 ? undefined : formOf?.(shown.card)"
          :opponents="opponentsOf(shown.inTeamOf ?? seat)"
        />
        <p v-if="obstacle" class="obstacle">{{ obstacle }}</p>
      </section>
      <section class="stack pool" :aria-label="t('duelSetup.pool.title')">
        <PoolBrowser
          v-slot="{ card, tabindex }"
          :pool="pool"
          :opponents="opponentsOf(seat)"
          :room="room"
        >
          <PoolTile
            :card="card"
            :form="formOf?.(card)"
            :opponents="opponentsOf(seat)"
            :picked="hasSpecies(team, card)"
            :obstacle="room > 0 && !hasSpecies(team, card) ? obstacleTo(card) : undefined"
            :tabindex="tabindex"
            @focus="looked = { card }"
            @pointerenter="looked = { card }"
            @click="pick(card)"
          />
        </PoolBrowser>
      </section>
    </div>
  </div>
</template>

<style scoped>
.builder {
  /* Or the text that is only for screen readers gives the page a second scroll bar. */
  position: relative;
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  gap: var(--gap);
  width: min(70rem, 100%);
  min-height: 0;
  margin: 0 auto;
}

.line-up {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 10.5rem minmax(0, 1fr);
  gap: var(--gap);
}

.between {
  justify-content: end;
  order: 1;
}

.between > :deep(.button) {
  gap: 0.3em;
  padding-inline: 0.4em;
}

.seat-1 {
  order: 2;
}

.obstacle {
  position: sticky;
  bottom: 0;
  margin-top: auto;
  padding: 0.15rem 0.55rem;
  border-radius: var(--radius-small);
  background: var(--coral);
  color: var(--ink);
  font-size: var(--text-small);
  line-height: 1.15;
}

.pill {
  justify-content: center;
  padding-block: 0.3rem;
  border-radius: var(--radius);
  text-align: center;
}

.book {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 18.5rem;
  gap: var(--gap-large);
  padding: var(--gap);
}

.pool {
  order: -1;
}

.pool,
.page {
  gap: var(--gap-small);
}

@container style(--large-text: true) {
  .builder,
  .line-up {
    flex: none;
    grid-template: none / minmax(0, 1fr);
  }

  .book {
    grid-template: none / repeat(2, minmax(0, 1fr));
  }

  /* Level with the list, so that a monster and its card are in sight together. */
  .page {
    align-self: end;
    height: 12rem;
  }

  .between,
  .seat-1 {
    order: 0;
  }
}
</style>
