// The core on a Colorlight i5 (LFE5U-25F). The light is on while it searches.
module colorlight_i5 (
    input  logic oscillator,
    input  logic rx,
    output logic tx,
    output logic light_off
);
  localparam int OSCILLATOR_MHZ = 25, VCO_MHZ = 600, CORE_MHZ = 40, BAUD = 1_000_000;

  logic clk, feedback;
  EHXPLLL #(
      .CLKI_DIV(1), .CLKFB_DIV(1), .FEEDBK_PATH("CLKOP"),
      .CLKOP_ENABLE("ENABLED"), .CLKOP_DIV(VCO_MHZ / OSCILLATOR_MHZ), .CLKOP_CPHASE(VCO_MHZ / OSCILLATOR_MHZ - 1),
      .CLKOS_ENABLE("ENABLED"), .CLKOS_DIV(VCO_MHZ / CORE_MHZ), .CLKOS_CPHASE(VCO_MHZ / CORE_MHZ - 1)
  ) pll (
      .CLKI(oscillator), .CLKFB(feedback), .RST(1'b0), .STDBY(1'b0), .CLKOP(feedback), .CLKOS(clk)
  );

  logic [15:0] cycles_left = 0;
  logic millisecond, is_running;
  always_ff @(posedge clk) begin
    cycles_left <= cycles_left == 0 ? 16'(CORE_MHZ * 1000 - 1) : cycles_left - 1;
    millisecond <= cycles_left == 0;
    light_off   <= !is_running;
  end

  ferz_core #(.CYCLES_PER_BIT(CORE_MHZ * 1_000_000 / BAUD)) core (.*);
endmodule
