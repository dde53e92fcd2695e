export interface Emblem {
  /** In a 24 by 24 box, filled even-odd. */
  path: string;
  colour: string;
}

const [BLACK, RED, BLUE, GREEN, AMBER, PLUM] = ['#23211f', '#b02a22', '#1f4f8f', '#1f6a3c', '#8f5a08', '#632a80'];

const EMBLEMS: Partial<Record<string, Emblem>> = {
  clubs: {
    colour: BLACK,
    path: 'M8 9.6a5 5 0 1 1 8 0 5 5 0 1 1-3.1 7.4q.3 3.5 2.6 5.5h-7q2.3-2 2.6-5.5A5 5 0 1 1 8 9.6z',
  },
  diamonds: { colour: RED, path: 'M12 1q4 6.5 9 11-5 4.5-9 11-4-6.5-9-11 5-4.5 9-11z' },
  spades: {
    colour: BLACK,
    path: 'M12 1c3 5 10 8 10 13a5 4.7 0 0 1-9 2.7q.2 3.8 2.5 5.8h-7q2.3-2 2.5-5.8A5 4.7 0 0 1 2 14C2 9 9 6 12 1z',
  },
  hearts: {
    colour: RED,
    path: 'M12 22C9 17 1.5 13.5 1.5 8A5.4 5.4 0 0 1 12 6.3 5.4 5.4 0 0 1 22.5 8c0 5.5-7.5 9-10.5 14z',
  },
  mishap: { colour: PLUM, path: 'M15 1 4 14h6.5L8 23 20 9h-7z' },
  strength: { colour: GREEN, path: 'M1 6h6V4h16v4q-6 1-6 5 0 3 4 4v4H6v-4q4-1 4-5Q3 12 1 6z' },
  agility: { colour: RED, path: 'M23 2q-1 6-6 8l3 .5q-2 4-7 4.5l3 1q-3 3-9 2l-4 5-2-1Q6 4 23 2z' },
  intellect: {
    colour: BLUE,
    path: 'M0 12q12-16 24 0-12 16-24 0zm7 0a5 5 0 1 0 10 0 5 5 0 1 0-10 0zm2.5 0a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0z',
  },
  willpower: { colour: AMBER, path: 'M11 1c7 4 9 10 9 14a8 8 0 0 1-16 0q0-4 3-7 0 3 2 4 3-5 2-11z' },
  doom: { colour: PLUM, path: 'M4 1h16v3q0 5-6 8 6 3 6 8v3H4v-3q0-5 6-8-6-3-6-8zm3 3q1 4 5 5.5Q16 8 17 4z' },
  shields: {
    colour: GREEN,
    path: 'M12 1q4 3 9 3c0 9-2 15-9 19C5 19 3 13 3 4q5 0 9-3zm0 4v15q6-4 6.5-13.5Q15 6.5 12 5z',
  },
  arrows: { colour: GREEN, path: 'M23 1 20 11l-2.5-2.5L9 17v3l-4 3v-4H1l3-4h3l8.5-8.5L13 4z' },
  helms: { colour: BLACK, path: 'M3 11a9 10 0 0 1 18 0v9l-7 3v-8l4-2v-2h-5v6h-2v-6H6v2l4 2v8l-7-3z' },
  swords: { colour: BLACK, path: 'M12 0l2.5 4v11H19v2.5h-5.5V21l1 1.5L12 24l-2.5-1.5 1-1.5v-3.5H5V15h4.5V4z' },
  moons: { colour: BLUE, path: 'M13 1.5A10.5 10.5 0 1 0 22.5 15 8.5 8.5 0 0 1 13 1.5z' },
  orbs: { colour: BLUE, path: 'M3 10a9 9 0 1 0 18 0 9 9 0 1 0-18 0zm3 0q0-6 6-6-4 2-4 6zm1 10h10l2 3H5z' },
  crowns: { colour: AMBER, path: 'M1 5l6 6 5-9 5 9 6-6-3 13H4zm3 14.5h16V22H4z' },
  dragons: { colour: PLUM, path: 'M3 1l8 5-1-5 6 6 7 5-1 3-7-2 5 5-7-1q-2 3 0 6H2q0-7 4-11L1 9l5-1zm10 7 1 2h2z' },
};

export function emblemOf(suit: string): Emblem {
  return EMBLEMS[suit] ?? { path: '', colour: BLACK };
}
