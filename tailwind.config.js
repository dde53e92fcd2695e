import plugin from 'tailwindcss/plugin';

/** Every surface sets the same colour names, so a control looks right on paper and on felt. */
export const surfaces = {
  paper: {
    light: {
      page: '#e7dcc3',
      ground: '#faf4e4',
      raised: '#fffcf3',
      ink: '#26221a',
      soft: '#62584a',
      line: '#ddd0b2',
      edge: '#8d8068',
      accent: '#7c5210',
      good: '#1c6a3d',
      bad: '#a3301d',
    },
    dark: {
      page: '#0a100e',
      ground: '#171d1b',
      raised: '#212927',
      ink: '#efe7d4',
      soft: '#b3ab96',
      line: '#323c38',
      edge: '#76817a',
      accent: '#e3ba62',
      good: '#86d7a4',
      bad: '#f4a08e',
    },
  },
  felt: {
    light: {
      ground: '#164637',
      raised: '#1e5544',
      ink: '#f8f0dc',
      soft: '#c3d6c6',
      line: '#326a57',
      edge: '#86ad9b',
      accent: '#efca76',
      good: '#a4ebbc',
      bad: '#ffb9a8',
    },
    dark: {
      ground: '#0f3027',
      raised: '#173e33',
      ink: '#f3ebd7',
      soft: '#b3c8b8',
      line: '#285346',
      edge: '#749a89',
      accent: '#e8c16b',
      good: '#94e0af',
      bad: '#f8ab99',
    },
  },
};

const variables = (colours) => Object.fromEntries(Object.entries(colours).map(([name, value]) => [`--${name}`, value]));
const scheme = (mode) => ({
  ':root, .paper': variables(surfaces.paper[mode]),
  '.felt': variables(surfaces.felt[mode]),
});

export default {
  theme: {
    extend: {
      colors: {
        ...Object.fromEntries(Object.keys(surfaces.paper.light).map((name) => [name, `var(--${name})`])),
        brass: { DEFAULT: '#dcb055', light: '#efcf84', ink: '#2a1f08' },
        ivory: '#f8f1de',
        oxblood: '#8e2f2a',
      },
      // Few names, since the first paint waits while the browser looks for each.
      fontFamily: {
        serif: 'Fraunces, Georgia, serif',
        sans: 'system-ui, sans-serif',
      },
    },
  },
  plugins: [
    plugin(({ addBase }) =>
      addBase({ ...scheme('light'), '@media screen and (prefers-color-scheme: dark)': scheme('dark') }),
    ),
  ],
};
