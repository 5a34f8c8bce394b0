//! `--import`.

use crate::project::Project;

const PROBLEMS: [&str; 3] = ["balloons", "bandage", "buildings"];

#[track_caller]
fn assert_imports(problem: &str, text: &str, cases: &[(&str, &str)]) {
	let project = Project::with(&[]);
	// No answer can come from this.
	project.write(&format!("src/bin/{problem}.rs"), "not Rust");
	project.run_with_input(&["--import", problem], text).exits(0);
	assert_eq!(
		project.files_in(&format!("tests/cases/{problem}")).len(),
		2 * cases.len(),
		"{text}"
	);
	for (number, (input, answer)) in (1..).zip(cases) {
		let read =
			|suffix| project.read(&format!("tests/cases/{problem}/imported_{number}.{suffix}"));
		assert_eq!((read("in"), read("out")), (input.to_string(), format!("{answer}\n")), "{text}");
	}
}

#[test]
fn balloons_in_every_form() {
	for text in [
		"[9,-1,-5]",
		"a\tresult\n[9,-1,-5]\t3\n",
		"| a | result |\n|:--|--:|\n| `[9, -1, -5]` | 3 |\n",
		"\u{feff}a\u{a0} result\r\n\r\n[9\u{3000},\u{2212}1 ,\u{200b}-5,]\t+3\r\x1a",
		"# a = [9, -1, -5]\r# result = 3",
		"// int[] arr1 = new int[]{9, -1, -5};",
		"int a[] = {\n\t9,\n\t-1, -5,\n};",
		"new int[] {9,-1,-5}, 3",
		"std::vector<int> a = {9,-1,-5};",
		"입출력 예\na\tresult\n[9,-1,-5]\t3\n",
		"##### 입출력 예 #1\n[9,-1,-5]",
		"테스트 1\n입력값 〉\t[9, -1, -5]\n기댓값 〉\t3\n실행 결과 〉\t실행한 결괏값 0이 기댓값 3과 다릅니다.\n\
		 테스트 결과 (~˘▾˘)~\n1개 중 0개 성공",
	] {
		assert_imports("balloons", text, &[("3\n9 -1 -5\n", "3")]);
	}
}

#[test]
fn calls_in_several_languages() {
	for text in [
		"print(solution([4, 7, 2]))",
		"solution([4, 7, 2]) # 2",
		"assert solution(a=[4, 7, 2]) == 2",
		"a = [4, 7, 2]\nprint(solution(a))  # the first example",
		"console.log(solution([\n  4, 7, 2,\n])); // 2",
		"System.out.println(new Solution().solution(new int[]{4, 7, 2}));",
		"int answer = s.solution(new int[] {4, 7, 2});",
		"cout << solution(vector<int>{4, 7, 2}) << endl; // 2",
		"println(solution(intArrayOf(4, 7, 2)))",
		"fmt.Println(solution([]int{4, 7, 2}))",
		"assert_eq!(solution(vec![4, 7, 2]), 2);",
	] {
		assert_imports("balloons", text, &[("3\n4 7 2\n", "2")]);
	}
}

#[test]
fn several_examples_at_once() {
	let cases = [("1 1 1\n5\n2\n1 2\n3 2\n", "3"), ("3 2 7\n20\n3\n1 15\n5 16\n8 6\n", "-1")];
	for text in [
		"bandage\thealth\tattacks\tresult\n[1, 1, 1]\t5\t[[1, 2], [3, 2]]\t3\n[3,2,7]\t20\t[[1,15],[5,16],[8,6]]\t-1",
		"print(solution([1,1,1], 5, [[1,2],[3,2]]))\nprint(solution([3,2,7], 20, [[1,15],[5,16],[8,6]])) # -1",
		"입력값 〉 [1,1,1], 5, [[1,2],[3,2]]\n기댓값 〉 3\n입력값 〉 [3,2,7], 20, [[1,15],[5,16],[8,6]]\n기댓값 〉 -1",
		"[1,1,1], 5, [[1,2],[3,2]]\n[3,2,7], 20, [[1,15],[5,16],[8,6]]",
		"[1,1,1]\n5\n[[1,2],[3,2]]\n3\n\n[3,2,7]\n20\n[[1,15],[5,16],[8,6]]",
		"health = 5, bandage = [1,1,1], attacks = [[1,2],[3,2]]\nhealth2=20\nattacks2=[[1,15],[5,16],[8,6]]\nbandage2=[3,2,7]",
	] {
		assert_imports("bandage", text, &cases);
	}
}

#[test]
fn java_declarations_in_either_order() {
	let board = "int[][] board1 = new int[][]{\n  new int[]{4, 1},\n  {2, 9},\n};\n";
	let skill = "final int[][] skill1 = {{1, 0, 0, 1, 1, 2}};\n";
	for text in [format!("{board}{skill}"), format!("{skill}{board}")] {
		assert_imports("buildings", &text, &[("2 2\n4 1\n2 9\n1\n1 0 0 1 1 2\n", "2")]);
	}
}

#[test]
fn anything_unclear_writes_nothing() {
	let project = Project::with(&PROBLEMS);
	let deep = "[".repeat(100_000);
	for (problem, text, cause) in [
		("balloons", "", "found no example"),
		("balloons", "[1,2]\t2\n[1,3,2]\t3", "line 2: the result given is 3, but the rules give 2"),
		("balloons", "solution([4, 7, 2]) # 3", "the result given is 3, but the rules give 2"),
		(
			"balloons",
			"입력값 〉 [4, 7, 2]\n기댓값 〉 3",
			"the result given is 3, but the rules give 2",
		),
		("balloons", "solution([1]); solution([2])", "one call on a line"),
		("balloons", "solution(range(3))", "expected an integer"),
		("balloons", "solution([1]", "the end of the text"),
		("balloons", "[1,2.5]", "found \"2.5\""),
		("balloons", "[1,000]", "one number or two"),
		("balloons", "[1 2]", "expected a comma or ]"),
		("balloons", "[1,,2]", "expected an integer"),
		("balloons", "[1,2}", "expected a comma or ]"),
		("balloons", "[1,2", "the end of the text"),
		("balloons", "[[1,2]]", "nested deeper"),
		("balloons", &deep, "nested deeper"),
		("balloons", "[]", "expected 1 to 20000000 items"),
		("balloons", "[1,5,5]", "5 repeated"),
		("balloons", "[2147483648]", "from -2147483648 to 2147483647"),
		("balloons", "[1,2] [3,4]", "too many values"),
		("balloons", "[1,2] 2 2", "too many values"),
		("balloons", "3\n9 -1 -5", "as a list"),
		("balloons", "a = [1,2]\nn = 2", "as a list"),
		("balloons", "[1,2] gives 2", "found \"gives\""),
		("balloons", "[\x001\0]\0", "UTF-16"),
		("bandage", "[1,1,1], 5", "lacks attacks"),
		("bandage", "[1,1], 5, [[1,1]]", "expected 3 items in bandage, found 2"),
		("bandage", "[1,1,1], 5, [[2,1],[2,1]]", "attack 2: expected a time after 2"),
		("buildings", "[[1,2],[3]], [[1,0,0,0,0,1]]", "ragged"),
		("buildings", "[[1,2]], [[1,0,0,1,0,1]]", "skill 1: expected r2 from 0 to 0"),
		("buildings", "[[1,2]], [[1,0,1,0,0,1]]", "reversed"),
		("buildings", "[[1]], [1,0,0,0,0,1]", "as a list"),
		("buildings", "skill\tboard\n[[1]]\t[[1,0,0,0,0,1]]", "found \"skill\""),
	] {
		let folder = format!("tests/cases/{problem}");
		let before = project.files_in(&folder);
		project
			.run_with_input(&["--import", problem], text)
			.exits(1)
			.says(cause)
			.says("nothing was written");
		assert!(project.files_in(&folder) == before);
	}
}

#[test]
fn a_case_is_never_overwritten() {
	let project = Project::with(&["balloons"]);
	project.case("balloons/imported_1", "1\n7\n", "1\n");
	project
		.run_with_input(&["--import", "balloons"], "[2,1]")
		.exits(0)
		.says("Wrote tests/cases/balloons/imported_2.in");
	project.run_with_input(&["--import", "balloons"], "[2,1]").exits(0).says("Already have");
	assert_eq!(project.read("tests/cases/balloons/imported_1.in"), "1\n7\n");
	project.write("tests/cases/balloons/imported_3.ans", "mine");
	project.run_with_input(&["--import", "balloons"], "[3,1]").exits(0).says("imported_4.in");
}

/// `--stress` saves in the same way.
#[cfg(unix)]
#[test]
fn a_case_that_cannot_be_saved_whole_is_removed() {
	let project = Project::with(&["balloons"]);
	let before = project.files_in("tests/cases/balloons");
	let long = crate::common::spaced(1_000_000..1_200_000).replace(' ', ",");
	let mut command =
		project.command_after("trap '' XFSZ; ulimit -f 1024", &["--import", "balloons"]);
	crate::common::feed(&mut command, format!("[1]\n[{long}]")).exits(1).says("cannot save a case");
	assert!(project.files_in("tests/cases/balloons") == before);
}
