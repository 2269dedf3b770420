//! The evaluation network. It uses integers alone, so every platform computes the same value.
//!
//! The rows of a position's features are summed and clipped to 0..1; the two halves of the sum
//! are multiplied pairwise; a rectified layer and one output follow.

use bytemuck::{Pod, Zeroable, cast};
use wide::{i16x8, i32x4, i32x8};

/// Numbers in a feature's row.
pub(crate) const WIDTH: usize = 128;
/// Products of two of those numbers.
pub(crate) const PRODUCTS: usize = WIDTH / 2;
/// Neurons in the rectified layer.
pub(crate) const HIDDEN: usize = 32;

/// 1.0 in a row: the largest number whose square fits an `i16`.
pub(crate) const ROW_ONE: i16 = 181;
/// 1.0 in a hidden weight.
pub(crate) const WEIGHT_ONE: i16 = 128;
/// 1.0 in a hidden neuron, an output weight and the output's bias.
pub(crate) const NEURON_ONE: i16 = 256;
/// Brings a product times a hidden weight to the scale of `NEURON_ONE`.
const HIDDEN_SHIFT: u32 =
    ((ROW_ONE as u32).pow(2) * WEIGHT_ONE as u32 / NEURON_ONE as u32).next_power_of_two().ilog2();

const LANES: usize = 8;
type Row = [i16x8; WIDTH / LANES];

/// Everything but the features' rows, in the order of a weights file.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head {
    /// For each two products, their two weights for each neuron in turn: what `dot` consumes.
    hidden: [[i16x8; 2 * HIDDEN / LANES]; PRODUCTS / 2],
    hidden_bias: [i16x8; HIDDEN / LANES],
    output: [i16x8; HIDDEN / LANES],
    /// Only the first lane is used.
    output_bias: i16x8,
    row_bias: Row,
}

/// A trained network.
pub(crate) struct Network {
    head: Head,
    rows: Vec<Row>,
}

impl Network {
    /// The bytes of the weights file for so many features.
    pub fn file_size(features: usize) -> usize {
        size_of::<Head>() + features * size_of::<Row>()
    }

    /// Reads a weights file: little-endian `i16`s, the head and then one row for each feature.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let numbers: Vec<i16> =
            bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let (head, rows) = bytemuck::cast_slice::<_, u8>(&numbers).split_at(size_of::<Head>());
        Self {
            head: bytemuck::pod_read_unaligned(head),
            rows: rows.chunks_exact(size_of::<Row>()).map(bytemuck::pod_read_unaligned).collect(),
        }
    }

    /// The output for these features, with 1.0 as `NEURON_ONE` squared.
    pub fn evaluate(&self, features: &[u16]) -> i32 {
        let head = &self.head;
        let mut sum = head.row_bias;
        for &feature in features {
            for (total, &weights) in sum.iter_mut().zip(&self.rows[usize::from(feature)]) {
                *total += weights;
            }
        }
        let clipped = |index: usize| sum[index].max(i16x8::ZERO).min(i16x8::splat(ROW_ONE));
        let products: [i16x8; PRODUCTS / LANES] =
            std::array::from_fn(|index| clipped(index) * clipped(index + PRODUCTS / LANES));

        let mut neurons = [i32x4::ZERO; HIDDEN / 4];
        for (&pair, weights) in cast::<_, [i32; PRODUCTS / 2]>(products).iter().zip(&head.hidden) {
            let pair: i16x8 = cast(i32x4::splat(pair));
            for (neuron, &weights) in neurons.iter_mut().zip(weights) {
                *neuron += pair.dot(weights);
            }
        }

        let mut output = i32x4::ZERO;
        for (index, &[low, high]) in neurons.as_chunks().0.iter().enumerate() {
            let wide: i32x8 = cast([low >> HIDDEN_SHIFT, high >> HIDDEN_SHIFT]);
            let neurons = i16x8::from_i32x8_saturate(wide).saturating_add(head.hidden_bias[index]);
            output += neurons.max(i16x8::ZERO).dot(head.output[index]);
        }
        output.reduce_add() + i32::from(head.output_bias.to_array()[0]) * i32::from(NEURON_ONE)
    }
}
