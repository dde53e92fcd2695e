export const QUARRY = `---
title: The Quarry Bell
game: dice
---

For two heroes.

# The gate

> A bell rings <b>under</b> the ground.

[[Notice 2]] finds [[Foreman Slate]], who points to [[The pit]].

\`\`\`
# not a heading
\`\`\`

# The pit

[[Ambush: 2 Rock rats]], or [[Nobody]].

\`\`\`npc Quarry
Foreman Slate
Might d8, Agility d4, Wits d6, Presence d6
Health 6

Rock rat
Might d4, Agility d10, Wits d4, Presence d2
Health 3
\`\`\`

The bell is cracked.

\`\`\`hero
Pip
Might d6, Agility d8, Wits d8, Presence d6
\`\`\`

\`\`\`encounter
Last stand: Foreman Slate, 3 Rock rats (hidden)
\`\`\`
`;
