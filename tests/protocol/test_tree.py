import json

from fairdeal.protocol.tree import Tree, proven_root


def test_every_leaf_of_every_tree_to_100_proves_and_no_altered_proof_does():
    for size in range(1, 101):
        leaves = [b"leaf %d" % i for i in range(size)]
        tree = Tree(leaves)
        for index, leaf in enumerate(leaves):
            proof = tree.proof(index)
            assert proven_root(leaf, index, size, proof) == tree.root
            altered = [[*proof, tree.root], [tree.root, *proof]]
            for i, node in enumerate(proof):
                before, after = proof[:i], proof[i + 1 :]
                altered += [before + after, [*before, f"{int(node, 16) ^ 1:064x}", *after]]
            assert all(proven_root(leaf, index, size, other) != tree.root for other in altered)
            assert proven_root(b"another", index, size, proof) != tree.root
            assert proven_root(leaf, index + 1, size, proof) != tree.root


def test_the_standard_roots_and_proofs(shared_data):
    known = json.loads((shared_data / "standards/rfc6962-merkle.json").read_text())
    leaves = [bytes.fromhex(leaf) for leaf in known["leaves"]]
    assert [Tree(leaves[:size]).root for size in range(1, 9)] == known["roots_by_size"][1:]
    assert known["inclusion_proofs"]
    for case in known["inclusion_proofs"]:
        index, size = case["leaf_index"], case["tree_size"]
        assert Tree(leaves[:size]).proof(index) == case["path"]
        assert proven_root(leaves[index], index, size, case["path"]) == case["root"]
