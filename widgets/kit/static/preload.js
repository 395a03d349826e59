// plotly.js loads while the rest of an app arrives. If it fails, the first plot tries again and says why.
export default {
  initialize({ model }) {
    loadPlotly(() => model.get("script")).catch(console.error);
  },
};
