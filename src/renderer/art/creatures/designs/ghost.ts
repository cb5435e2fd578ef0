import { family, type Designs } from '../design'

export const GHOST: Designs = {
  ...family(
    { plan: 'spook', colours: ['#d8f5ec', '#ffffff', '#7f68c0', '#68c8f5'], jewel: 'gold' },
    {
      Gastly: { stage: 'baby', crest: 'flame', eyes: 'button', mouth: 'song' },
      Haunter: {
        stage: 'grown',
        crest: 'wizard',
        holds: 'lantern',
        mouth: 'tongue',
        eyes: 'keen',
        colours: ['#c0ece8', '#f4fffc', '#7f68c0', '#ffb84d'],
      },
      Gengar: {
        stage: 'mighty',
        crest: 'blaze',
        horns: 'bull',
        eyes: 'fierce',
        mouth: 'fangs',
        paws: 'claws',
        colours: ['#a0dcdc', '#e8fffa', '#6a54b0', '#b890ff'],
      },
    },
  ),
}
