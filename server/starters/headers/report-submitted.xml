<header>
<note>Submitted to the Journal of Adaptive Computation
Draft: please do not cite or distribute</note>
<title>Pruning Neural Networks by Local Sensitivity</title>
<author>Kenji Morisawa and Lucia Ferrandiz</author>
<affiliation>Center for Neural Systems
Caldera Institute of Technology</affiliation>
<address>Pasadena, California 91199</address>
<date>December 12, 1993</date>
<abstract>Abstract
Large networks fit noise. We estimate how much each weight matters from quantities that
training already computes, and remove those that matter least. Two results follow:
1. the pruned network generalizes better on all five benchmarks, and
2. it trains faster than a small network built from scratch.
We close with a discussion of the cases in which the estimate is poor.</abstract>
<note>Correspondence should be addressed to the first author. We thank Edwin Stroud for helpful
comments on an earlier version of this paper.</note>
</header>
