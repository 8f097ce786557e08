import { defineConfig } from 'vite';

// The script and the styles that `ferz review` inlines in each report. They live in the crate that embeds them.
export default defineConfig({
  build: {
    outDir: '../../review/dist',
    emptyOutDir: true,
    modulePreload: false,
    assetsInlineLimit: () => true,
    rolldownOptions: { input: 'src/report/main.tsx', output: { entryFileNames: 'report.js', assetFileNames: 'report[extname]' } },
  },
});
