//! The first cases of `make fuzz`.

use relay_tests::fuzz;

#[test]
fn no_parser_fails_on_the_first_cases_and_each_accepts_some() {
    for mut target in fuzz::targets() {
        let tally = target.run(0..200);
        assert_eq!(tally.failed, [0; 0], "{}", target.name);
        assert!(tally.accepted > 0, "{}", target.name);
    }
}
